import { BEATS_PER_BAR, readSection, type Note, type Piece } from './notation';

/** Layers join at the next bar line but leave slowly, so that a short lull does not strip the music. */
const MOST_FALL_PER_BAR = 0.08;
const SEMIQUAVER = 0.25;

/** Times are in seconds from the start of the piece. */
export interface TimedNote extends Note {
  at: number;
  seconds: number;
}

/** Pure: walks through a piece, and chooses each bar's layers from the intensity as the bar begins. */
export class Sequencer {
  readonly beatSeconds: number;
  private readonly bars: Note[][];
  private nextBar = 0;
  private level = 0;
  private waiting: TimedNote[] = [];

  constructor(private readonly piece: Piece) {
    this.beatSeconds = 60 / piece.tempo;
    this.bars = piece.form.flatMap(readSection);
  }

  /** Once through. */
  get seconds(): number {
    return this.startOf(this.bars.length);
  }

  /** The notes that start before `time` and have not been taken yet. */
  takeUntil(time: number, intensity: number): TimedNote[] {
    while (this.startOf(this.nextBar) < time && !(this.piece.once && this.nextBar >= this.bars.length)) {
      this.level = Math.max(0, intensity || 0, Math.min(1, this.level) - MOST_FALL_PER_BAR);
      this.waiting.push(...this.notesOf(this.nextBar++));
    }
    const due = this.waiting.filter(({ at }) => at < time);
    this.waiting = this.waiting.slice(due.length);
    return due;
  }

  private startOf(bar: number): number {
    return bar * BEATS_PER_BAR * this.beatSeconds;
  }

  private notesOf(bar: number): TimedNote[] {
    const swing = (this.piece.swing ?? 0) * SEMIQUAVER;
    return this.bars[bar % this.bars.length]
      .filter(({ from, until }) => this.level >= from && this.level < until)
      .map((note) => {
        const beat = note.beat + (note.beat % (2 * SEMIQUAVER) === 0 ? 0 : swing);
        const at = this.startOf(bar) + beat * this.beatSeconds;
        return { ...note, at, seconds: note.beats * this.beatSeconds };
      });
  }
}
