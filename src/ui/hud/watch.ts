import { computed, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { SaveStore } from '../../app/storage';
import { learn, Tutor } from '../../progress/tutorial';
import type { GameEvent, Run } from '../../sim/read';
import type { Picture } from '../../view/renderer';
import { Announcer } from './announcer';
import { ThrowCounter } from './throwCounter';

/** Fifteen readings a second look continuous once CSS eases the bars between them. */
const READING_MILLISECONDS = 65;

/** Follows a run frame by frame, and tells the panels when to take a reading. */
export class Watch {
  readonly announcer = new Announcer();
  /** By seat. */
  readonly throwCounters: readonly ThrowCounter[];
  readonly tutor = new Tutor();

  /** When the panels last took a reading. */
  readonly lastReading = signal(-Infinity);
  private unread: (readonly GameEvent[])[] = [];

  constructor(
    readonly run: Run,
    private readonly store: SaveStore | null,
  ) {
    this.throwCounters = run.world.players.map(({ seat }) => new ThrowCounter(seat));
  }

  see(picture: Pick<Picture, 'run' | 'events'>, milliseconds: number): void {
    if (picture.run !== this.run) return;
    this.unread.push(picture.events);
    if (milliseconds - this.lastReading.value < READING_MILLISECONDS) return;

    const events = this.unread.flat();
    this.unread = [];

    this.announcer.observe(this.run, events);
    for (const counter of this.throwCounters) counter.observe(this.run, events);
    const learnt = this.store ? this.tutor.observe(this.run, events, this.store.save.tutorial) : [];
    if (learnt.length > 0) this.store?.update((save) => learn(save, learnt));
    this.lastReading.value = milliseconds;
  }
}

/** Redraws the component whenever `read`, which returns a little plain data, gives something new. */
export function useReading<Reading>(watch: Watch, read: (watch: Watch) => Reading): Reading {
  const latest = useMemo(
    () =>
      computed(() => {
        void watch.lastReading.value;
        return JSON.stringify(read(watch));
      }),
    [watch, read],
  );
  void latest.value;
  return read(watch);
}
