// One run from take-off to result, and what it leaves in the save.
import type { Ticket } from '../formats/save';
import { isAssisted } from '../progress/options';
import { type Earnings, settleRun, suspendRun } from '../progress/settle';
import { mercyFor } from '../progress/tutorial';
import type { Checkpoint, Run } from '../sim/read';
import type { Plan } from './plan';
import type { SaveStore } from './storage';

export class Flight {
  /** False for a bot, on a custom map, and once a script has advanced the run. */
  earns: boolean;
  /** Null until it ends, and for good if it earns nothing. */
  earnings: Earnings | null = null;
  ended = false;
  /** The run is not stored before this tick of its own. */
  firstSaveTick = 0;
  /** A tide that this device could keep up with, once it has failed to keep up with the present one. */
  smallerTide: number | null = null;
  private stored: Checkpoint | null = null;

  constructor(
    readonly plan: Plan,
    readonly run: Run,
    private ticket: Ticket,
    private readonly store: SaveStore,
  ) {
    this.earns = !plan.bot && !plan.map;
  }

  get assisted(): boolean {
    return this.ticket.assisted;
  }

  /** Whether Continue would bring it back. */
  get resumable(): boolean {
    return this.earns && this.store.save.suspended?.ticket.id === this.ticket.id;
  }

  /** Call before ticks are taken. */
  applyAssists(): void {
    if (this.plan.bot) return;
    const { save } = this.store;
    const { settings } = save;
    this.run.damageAssist = Math.min(settings.damageAssist, this.earns ? mercyFor(save, this.run) : 1);
    if (this.assisted || !isAssisted(settings)) return;
    this.ticket = { ...this.ticket, assisted: true };
    // Stored again, or a reload would shed the mark.
    this.stored = null;
  }

  /** Stores each sector's start once, and settles the run as soon as it has an outcome. */
  keepRecord(): void {
    const { run } = this;
    if (run.outcome) this.end();
    if (this.ended || !this.earns || this.stored === run.checkpoint || run.ticks < this.firstSaveTick) return;
    this.stored = run.checkpoint;
    this.store.update((save) => suspendRun(save, this.ticket, run));
  }

  /** The player has gone elsewhere. A run that Continue cannot bring back is paid now. */
  leave(): void {
    if (!this.resumable && this.run.ticks >= this.firstSaveTick) this.end();
  }

  /** Pays for what the run has done, whether it is over or given up. */
  end(): void {
    if (this.ended) return;
    this.ended = true;
    if (!this.earns) return;
    this.store.update((before) => {
      const { save, earnings } = settleRun(before, this.ticket, this.run);
      this.earnings = earnings;
      return save;
    });
  }
}
