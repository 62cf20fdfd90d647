// No large area may flash more than three times a second. Small flashes that come together count as one
// large one, so the limiter keeps a running total of the area that is lit.

/** As a share of the screen. WCAG's threshold comes to about 2.8% of a 1024×768 one. */
export const LARGE_AREA = 0.025;
const LEAST_GAP_SECONDS = 0.35;
/** How long a flash takes to leave the total. */
const FADE_SECONDS = 0.12;

export class FlashLimiter {
  private lit = 0;
  private sinceLarge = Infinity;
  private largeThisFrame = false;

  /** Starts a frame. It takes real time, which no game speed can shorten. */
  advance(realSeconds: number): void {
    this.lit *= Math.exp(-realSeconds / FADE_SECONDS);
    this.sinceLarge += realSeconds;
    this.largeThisFrame = false;
  }

  /** Whether a flash over this share of the screen may begin now. */
  allow(area: number): boolean {
    if (this.lit + area <= LARGE_AREA) {
      this.lit += area;
      return true;
    }
    if (this.sinceLarge >= LEAST_GAP_SECONDS) {
      this.sinceLarge = 0;
      this.largeThisFrame = true;
    }
    return this.largeThisFrame;
  }
}
