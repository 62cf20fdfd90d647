import Phaser from 'phaser';
import type { Arena } from '../sim/read';
import type { Renderer, RendererHooks } from '../view/renderer';
import { canvasSize, screenToWorld, worldToScreen } from '../view/screen';
import { BattlefieldScene } from './battlefieldScene';
import { LabOverlayScene } from './labOverlayScene';
import { LoadingScene } from './loadingScene';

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
export async function createRenderer(parent: HTMLElement, hooks: RendererHooks): Promise<Renderer> {
  const fittingSize = (resolution: number): Arena =>
    canvasSize({ width: parent.clientWidth, height: parent.clientHeight }, devicePixelRatio, resolution);

  const scene = await new Promise<BattlefieldScene>((resolve, reject) => {
    const scenes = [
      new LoadingScene(hooks.onLoadProgress, reject),
      new BattlefieldScene(hooks, resolve, reject),
      new LabOverlayScene(hooks),
    ];
    const scale = { mode: Phaser.Scale.NONE, expandParent: false, ...fittingSize(1) };
    new Phaser.Game({ ...GAME_CONFIG, parent, scale, scene: scenes });
  });
  const { canvas, events, scale } = scene.game;

  // Checked each frame, because nothing reports a change of pixel ratio, and a resize blanks the canvas.
  events.on(Phaser.Core.Events.PRE_STEP, () => {
    const { width, height } = fittingSize(scene.resolution.scale);
    if (width !== scale.width || height !== scale.height) scale.resize(width, height);
    if (canvas.style.width !== '100%') canvas.style.cssText = 'display: block; width: 100%; height: 100%';
  });

  return {
    canvas,
    setOptions: (options) => scene.setOptions(options),
    toWorld: (point) => screenToWorld(scene.camera, canvas.getBoundingClientRect(), point),
    toScreen: (point) => worldToScreen(scene.camera, canvas.getBoundingClientRect(), point),
  };
}
