import Phaser from 'phaser';
import type { Arena } from '../sim/read';
import { canvasSize, screenToWorld, worldToScreen } from '../view/screen';
import { loadArtwork } from '../view/sprites/artwork';
import { createAtlas } from '../view/sprites/atlas';
import type { Stage, StageHooks } from '../view/stage';
import { BattleScene } from './battleScene';

/** Phaser only draws. It must hear no input, prevent no default, take no focus and open no audio. */
const GAME_CONFIG: Phaser.Types.Core.GameConfig = {
  type: Phaser.AUTO,
  banner: false,
  autoFocus: false,
  // The sky covers every pixel, and a paused picture stays on the canvas without being drawn again.
  clearBeforeRender: false,
  audio: { noAudio: true },
  input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
  // Multisampling makes software rendering several times slower, and sprites bring their own soft edges.
  render: {
    antialiasGL: false,
    stencil: false,
    mipmapFilter: 'LINEAR_MIPMAP_NEAREST',
    powerPreference: 'high-performance',
  },
};

/** Fills `parent` with the game's canvas. Rejects if the art cannot be loaded or drawn. */
export async function createStage(parent: HTMLElement, hooks: StageHooks): Promise<Stage> {
  const atlas = createAtlas(await loadArtwork(hooks.onLoadProgress));
  const fittingSize = (sharpness: number): Arena =>
    canvasSize({ width: parent.clientWidth, height: parent.clientHeight }, devicePixelRatio, sharpness);

  const scene = await new Promise<BattleScene>((resolve, reject) => {
    const battle: BattleScene = new BattleScene(atlas, hooks, { resolve: () => resolve(battle), reject });
    const scale = { mode: Phaser.Scale.NONE, expandParent: false, ...fittingSize(1) };
    new Phaser.Game({ ...GAME_CONFIG, parent, scale, scene: battle });
  });
  const { canvas, events, renderer, scale } = scene.game;

  // Checked each frame, because nothing reports a change of pixel ratio, and a resize blanks the canvas.
  events.on(Phaser.Core.Events.PRE_STEP, () => {
    const { width, height } = fittingSize(scene.sharpness.scale);
    if (width !== scale.width || height !== scale.height) scale.resize(width, height);
    if (canvas.style.width !== '100%') canvas.style.cssText = 'display: block; width: 100%; height: 100%';
  });

  return {
    canvas,
    renderer: renderer.type === Phaser.WEBGL ? 'webgl' : 'canvas',
    setOptions: (options) => scene.setOptions(options),
    toWorld: (point) => screenToWorld(scene.camera, canvas.getBoundingClientRect(), point),
    toScreen: (point) => worldToScreen(scene.camera, canvas.getBoundingClientRect(), point),
  };
}
