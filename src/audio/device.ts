/** Safari unlocks sound only inside one of these; a touch counts when it ends, not when it starts. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

function ignore(): void {}

/** The page's AudioContext, which runs only after a gesture, in a visible tab, and while not muted. */
export class Device {
  private context: AudioContext | null = null;
  private unavailable = false;
  private muted = false;
  private touched = false;
  private onWaking: (() => void) | null = null;

  constructor(private readonly onOpen: (context: AudioContext) => void) {
    // These stay for good: after a phone call, iOS resumes only on another gesture.
    const onGesture = (): void => {
      this.touched = true;
      this.settle();
    };
    for (const type of GESTURES) window.addEventListener(type, onGesture, { capture: true, passive: true });
    for (const type of ['focus', 'pageshow']) window.addEventListener(type, () => this.settle());
    document.addEventListener('visibilitychange', () => this.settle());
  }

  /** A stopped context would save up its sounds, and play them all at once on waking. */
  get isRunning(): boolean {
    return this.context?.state === 'running' && this.isWanted;
  }

  setMuted(muted: boolean): void {
    if (muted === this.muted) return;
    this.muted = muted;
    this.settle();
  }

  /** Plays now, or else when the context wakes: the press that wakes it comes a moment before it runs. */
  playSoon(play: () => void): void {
    this.open();
    if (this.isRunning) play();
    else if (this.context && this.isWanted) this.onWaking = play;
  }

  /** Opens the context if the page now allows it. A gamepad's press can allow it, and raises no event. */
  private open(): void {
    if (this.context || this.unavailable || !this.isWanted) return;
    // Escape and the modifier keys raise events without permitting sound.
    if (!(navigator.userActivation?.hasBeenActive ?? this.touched)) return;
    try {
      this.context = new AudioContext();
      this.context.onstatechange = (): void => {
        if (this.isRunning) this.onWaking?.();
        this.onWaking = null;
      };
      this.onOpen(this.context);
    } catch {
      // The browser has no Web Audio, or no device to play on. The game goes on in silence.
      this.unavailable = true;
    }
  }

  private get isWanted(): boolean {
    return !this.muted && !document.hidden;
  }

  private settle(): void {
    if (this.touched) this.open();
    if (this.isWanted) this.context?.resume().catch(ignore);
    else this.context?.suspend().catch(ignore);
  }
}
