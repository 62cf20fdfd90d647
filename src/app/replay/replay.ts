// Plays a moment again on a fork of the run. It touches no browser API, and its controls follow its signals.
import { signal } from '@preact/signals';
import type { Cue } from '../../audio';
import { Keyframes } from '../../history/keyframes';
import { type Moment, stepThrough } from '../../history/moment';
import { fork, IDLE } from '../../sim';
import { clamp, type Point, type Run, type World } from '../../sim/read';
import type { Picture } from '../../view/renderer';
import { gripCues } from '../feedback';
import { Loop } from '../loop/loop';
import type { Session } from '../sessions/session';
import { focusOf, speedAt } from './direction';

export const PACES = [1, 0.5, 0.25];
/** How much of each frame goes on hurrying to a tick. */
const HURRY_MILLISECONDS = 30;
/** After the last tick, its explosion has this long to play out. */
const AFTERGLOW_SECONDS = 1.2;

export interface ReplayPicture extends Picture {
  run: Run;
  focus: Point;
  /** What is heard besides the events. */
  cues: Cue[];
}

/** A fork of the run, as a session that ends with the moment. */
class Rerun implements Session {
  readonly camera = null;
  readonly backdrop = false;

  constructor(
    readonly run: Run,
    private readonly moment: Moment,
    private readonly keyframes: Keyframes<Run>,
  ) {}

  get world(): World {
    return this.run.world;
  }

  step(): boolean {
    if (this.world.tick >= this.moment.to) return false;
    this.keyframes.offer(this.run);
    stepThrough(this.moment, this.run);
    return true;
  }

  frame(): null {
    return null;
  }
}

export class Replay {
  readonly paused = signal(false);
  readonly pace = signal(PACES[0]);
  /** The tick on show, or the one that it is hurrying to. */
  readonly tick = signal(0);
  /** The last that `frame` gave. Null until it has reached its start. */
  readonly picture = signal<ReplayPicture | null>(null);

  private readonly keyframes: Keyframes<Run>;
  private rerun: Rerun;
  /** Null while it hurries. */
  private readonly loop = signal<Loop | null>(null);
  private afterglow = 0;

  constructor(
    readonly moment: Moment,
    private readonly now: () => number,
  ) {
    this.keyframes = new Keyframes(moment.from);
    this.rerun = new Rerun(fork(moment.start), moment, this.keyframes);
    this.tick.value = moment.from;
  }

  get isHurrying(): boolean {
    return this.loop.value === null;
  }

  get isOver(): boolean {
    return this.afterglow >= AFTERGLOW_SECONDS;
  }

  /** Lets one displayed frame pass. Null while it hurries to a tick, when the last picture should stay up. */
  frame(milliseconds: number): ReplayPicture | null {
    const { moment, paused, pace } = this;
    const loop = (this.loop.value ??= this.hurry());
    if (!loop) return null;
    const { run, world } = this.rerun;
    const isAtEnd = world.tick >= moment.to;
    const speed = paused.value ? 0 : pace.value * (isAtEnd ? 1 : speedAt(moment, world.tick));
    const picture = loop.frame(milliseconds, speed);
    if (isAtEnd) this.afterglow += picture.seconds;
    if (this.isOver) paused.value = true;
    this.tick.value = world.tick;
    const cues = speed > 0 && !isAtEnd ? gripCues(world) : [];
    return (this.picture.value = { ...picture, run, cues, focus: focusOf(moment, picture) });
  }

  /** Played from its end, it starts again. */
  togglePause(): void {
    if (this.isOver) this.restart();
    else this.paused.value = !this.paused.value;
  }

  restart(): void {
    this.seek(this.moment.from);
    this.paused.value = false;
  }

  seek(wanted: number): void {
    const { moment, keyframes, rerun } = this;
    const tick = clamp(wanted, moment.from, moment.to);
    const run = keyframes.nearest(tick, rerun.run) ?? moment.start;
    // Always a new world, so that the view drops its sparks and snaps its camera into place.
    this.rerun = new Rerun(fork(run), moment, keyframes);
    this.tick.value = tick;
    this.loop.value = null;
    this.afterglow = 0;
  }

  private hurry(): Loop | null {
    const { rerun } = this;
    const deadline = this.now() + HURRY_MILLISECONDS;
    while (rerun.world.tick < this.tick.value) {
      if (this.now() >= deadline) return null;
      rerun.step();
    }
    // Its clock stands still, so that no tick is dropped for being slow and a moment always lasts as long.
    return new Loop(
      rerun,
      () => IDLE,
      () => 0,
    );
  }
}
