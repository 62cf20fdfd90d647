// A device that cannot fill its screen in time gets a smaller canvas, stretched to fit, until it can.

const STEP = 0.75;
const LEAST_SCALE = 0.3;
/** Time spent waiting for the display, beyond which a frame is slow. A 30 Hz battery saver stays under it. */
const SLOW_MILLISECONDS = 40;
/** Pixels finer than the page's own are given up sooner. */
const SLOW_WHEN_FINE_MILLISECONDS = 24;
const QUICK_MILLISECONDS = 18;
const SLOW_FRAMES_TO_DROP = 40;
const QUICK_FRAMES_TO_RISE = 900;

export class AdaptiveResolution {
  /** Multiplies the canvas's pixel ratio. */
  scale = 1;
  private slowFrames = 0;
  private quickFrames = 0;
  private drops = 0;

  /** `waited` leaves out the game's own work, which fewer pixels would not shorten. */
  observe(waited: number, isFinerThanPage: boolean): void {
    const isSlow = waited > (isFinerThanPage ? SLOW_WHEN_FINE_MILLISECONDS : SLOW_MILLISECONDS);
    this.slowFrames = Math.max(0, this.slowFrames + (isSlow ? 1 : -1));
    this.quickFrames = Math.max(0, this.quickFrames + (waited < QUICK_MILLISECONDS ? 1 : -30));
    if (this.slowFrames >= SLOW_FRAMES_TO_DROP && this.scale * STEP >= LEAST_SCALE) {
      this.drops++;
      this.rescale(this.scale * STEP);
    } else if (this.scale < 1 && this.quickFrames >= QUICK_FRAMES_TO_RISE * this.drops) {
      // Each drop lengthens the next wait, so that a device on the border settles.
      this.rescale(Math.min(1, this.scale / STEP));
    }
  }

  private rescale(scale: number): void {
    this.scale = scale;
    this.slowFrames = this.quickFrames = 0;
  }
}
