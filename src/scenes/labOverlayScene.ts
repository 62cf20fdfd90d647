import Phaser from 'phaser';
import type { RendererHooks } from '../view/renderer';
import { canvasSize } from '../view/screen';

/**
 * The Lab's measurements, over the battlefield. They are hairlines and text, so they get a 2D canvas that stays at
 * full resolution. It exists only while there is something on it, as a second canvas slows every frame.
 */
export class LabOverlayScene extends Phaser.Scene {
  private canvas: HTMLCanvasElement | null = null;

  constructor(private readonly hooks: RendererHooks) {
    super({ key: 'labOverlay', visible: false });
  }

  create(): void {
    // Scenes update from the top down, so in `update` the battlefield would not yet have taken its step.
    this.game.events.on(Phaser.Core.Events.POST_STEP, () => this.paint());
  }

  private paint(): void {
    const overlay = this.hooks.overlay();
    if (!overlay) {
      this.canvas?.remove();
      this.canvas = null;
      return;
    }
    const canvas = (this.canvas ??= this.createCanvas());
    const size = canvasSize({ width: innerWidth, height: innerHeight }, devicePixelRatio, 1);
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const context = canvas.getContext('2d');
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, size.width, size.height);
    overlay(context);
  }

  private createCanvas(): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement('canvas'), { className: 'lab-overlay' });
    canvas.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none';
    this.game.canvas.after(canvas);
    return canvas;
  }
}
