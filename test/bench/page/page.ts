// One packed crowd, drawn in two ways. Frames are stepped by hand, and WebGL's draw calls do nothing, so what
// is left is the main thread's work: painting, Phaser's render pass and the upload of vertices.
import Phaser from 'phaser';
import { stepStaging } from '../../../src/sim/modes/scenario/staging';
import type { World } from '../../../src/sim/state/world';
import { Battlefield } from '../../../src/view/battlefield';
import { FlashLimiter } from '../../../src/view/effects/flashLimiter';
import { loadArtwork } from '../../../src/view/sprites/artwork';
import { ATLAS_SIZES, createAtlas } from '../../../src/view/sprites/atlas';
import type { Sheet } from '../../../src/view/sprites/sheet';
import { createLayer, installSheet } from '../../../src/view/sprites/textures';
import { packedCrowd } from '../engines/breakline';
import { crowdRadius } from '../problem';

const SCREEN = { width: 1280, height: 720 };
const ATLAS = 'atlas';
const BLEND = 0.5;
const INDICES_PER_QUAD = 6;

/** The game's whole picture: floor, ship and animated swarm. */
function gamePainter(scene: Phaser.Scene, world: World, atlas: Sheet, height: number) {
  const options = { effects: 1, shake: 1, flash: 1, highContrast: false };
  const shown = { ...world };
  const battlefield = new Battlefield(shown, createLayer(scene, ATLAS), atlas, options, new FlashLimiter());
  battlefield.camera.aspect = SCREEN.width / SCREEN.height;
  const camera = { x: 0, y: 0, height };
  return () => {
    // The picture keeps some things for a few ticks, so time must seem to pass.
    shown.tick++;
    battlefield.show({
      world: shown,
      run: null,
      events: [],
      blend: BLEND,
      seconds: 1 / 60,
      camera,
      backdrop: false,
    });
  };
}

/** One Image for each body, only placed and turned. */
function imagePainter(scene: Phaser.Scene, { bodies }: World, atlas: Sheet) {
  const { width, height } = atlas.sprite('chaser');
  const { count, x, y, previousX, previousY, headingX, headingY } = bodies;
  const images: Phaser.GameObjects.Image[] = [];
  return () => {
    for (let index = 0; index < count; index++) {
      const image = (images[index] ??= scene.add.image(0, 0, ATLAS, 'chaser').setDisplaySize(width, height));
      image.x = previousX[index] + (x[index] - previousX[index]) * BLEND;
      image.y = previousY[index] + (y[index] - previousY[index]) * BLEND;
      image.rotation = Math.atan2(headingY[index], headingX[index]);
    }
  };
}

async function startGame() {
  const game = new Phaser.Game({
    ...SCREEN,
    type: Phaser.WEBGL,
    banner: false,
    audio: { noAudio: true },
    render: { antialiasGL: false },
    scene: [
      { key: 'game', active: true },
      { key: 'images', active: true },
    ],
  });
  await new Promise((resolve) => game.events.once(Phaser.Core.Events.POST_RENDER, resolve));
  game.loop.stop();
  return game;
}

async function prepare(count: number) {
  const staging = packedCrowd(count);
  const atlas = createAtlas(await loadArtwork(() => {}));
  const game = await startGame();
  const [ours, plain] = game.scene.scenes;
  const [size] = ATLAS_SIZES;
  atlas.pack(size.resolution, size.width);
  installSheet(ours, ATLAS, atlas, size.width, size.height);
  const height = 2 * crowdRadius(count);

  const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  let drawn = 0;
  gl.clear = () => {};
  gl.drawElements = (_, indices) => void (drawn += indices / INDICES_PER_QUAD);
  gl.drawArrays = (_, __, points) => void (drawn += points);

  const frameOf = (scene: Phaser.Scene, paint: () => void) => () => {
    for (const each of game.scene.scenes) each.sys.setVisible(each === scene);
    scene.cameras.main.setZoom(SCREEN.height / height).centerOn(0, 0);
    drawn = 0;
    paint();
    game.step(performance.now(), 1000 / 60);
    if (drawn < count)
      throw new Error(`The scene "${scene.sys.settings.key}" drew ${drawn} of ${count} bodies.`);
  };
  return {
    game: frameOf(ours, gamePainter(ours, staging.world, atlas, height)),
    images: frameOf(plain, imagePainter(plain, staging.world, atlas)),
    tick: () => stepStaging(staging),
    /** Waits for the graphics process to take all that it has been sent. */
    drain: () => void gl.getError(),
  };
}

export type Prepare = typeof prepare;
Object.assign(window, { prepare });
