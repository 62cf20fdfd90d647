// One sitting of a run, from take-off or Continue to the result, and what it leaves in the save. The run is
// paid as it goes, so that nothing depends on how it ends. Only one tab at a time may hold the waiting run,
// so what this one remembers having credited is all that the run has been paid.
import type { Wingmate } from '../bots';
import type { Save, Ticket } from '../formats/save';
import type { Totals } from '../formats/saveShape';
import { History } from '../history/history';
import { highestCurse } from '../progress/feats';
import { isAssisted } from '../progress/options';
import { summaryOfRun } from '../progress/runSummary';
import { awardFeats, creditRun, type Earnings, itemise, NOTHING } from '../progress/settle';
import { deservesMercy } from '../progress/tutorial';
import { closeWaiting, creditedTo, keepWaiting, withoutWaiting } from '../progress/waiting';
import { skipCelebration } from '../sim';
import { type Choice, type Run, ticksIn, waypointOf } from '../sim/read';
import { wingmateNamed } from './partner';
import { canWait, type Plan, randomSeed } from './plan';
import type { SaveStore } from './storage';

/** The most play that a crash of the browser can lose. */
export const RECORD_EVERY_TICKS = ticksIn(3);

export class RunRecorder {
  /** Every input goes to the run through this, so that the result screen can replay it. */
  readonly history: History;
  /** False for a bot, on a custom map, and once a script has advanced the run. */
  earns: boolean;
  /** Null until it ends, and for good if it earns nothing. */
  earnings: Earnings | null = null;
  ended = false;
  /** A tide that this device could keep up with, once it has failed to keep up with the present one. */
  smallerTide: number | null = null;
  private readonly sitting = randomSeed();
  private readonly generation: string | null;
  /** Settled at take-off: the lessons are followed frame by frame, and no tick may depend on that. */
  private readonly mercy: boolean;
  private holdsContinue = false;
  private credited: Totals = NOTHING;
  /** The salvage that earlier sittings were paid. */
  private paidBefore = 0;
  private recorded: { ticks: number; choice: Choice | null };

  constructor(
    readonly plan: Plan,
    readonly run: Run,
    private ticket: Ticket,
    private readonly store: SaveStore,
  ) {
    this.history = new History(run);
    this.earns = !plan.bot && !plan.map;
    this.mercy = deservesMercy(store.save, run);
    this.generation = store.generation;
    this.recorded = { ticks: run.ticks, choice: run.choice };
  }

  get id(): number {
    return this.ticket.id;
  }

  get assisted(): boolean {
    return this.ticket.assisted;
  }

  get wingmate(): Wingmate | null {
    return wingmateNamed(this.ticket.wingmate);
  }

  /** Whether Continue would bring it back. */
  get resumable(): boolean {
    return this.isRecording && this.holdsContinue;
  }

  /** Why the run cannot go on in this tab, if another has taken it or its save away. */
  get interruption(): string | null {
    if (this.ended || !this.earns) return null;
    if (this.store.generation !== this.generation) {
      return 'Your save was replaced in another tab, so this run has stopped.';
    }
    const waiting = this.store.save.suspended;
    if (!this.holdsContinue || waiting?.sitting === this.sitting) return null;
    const fate = waiting?.ticket.id === this.ticket.id ? 'continued' : 'ended';
    return `This run was ${fate} in another tab. You keep what it earned here.`;
  }

  private get isRecording(): boolean {
    return this.earns && !this.ended && !this.interruption;
  }

  /** Takes up the waiting run, of which this is a new sitting. */
  resume(): void {
    this.write((save) => {
      if (save.suspended) this.credited = creditedTo(save, save.suspended);
      this.paidBefore = this.credited.salvage;
      this.holdsContinue = true;
      return this.withProgress(save);
    });
  }

  /** Becomes the run that Continue resumes, and ends any other that was waiting there. */
  takeContinue(): void {
    if (canWait(this.plan)) this.write((save) => this.withProgress(closeWaiting(save, this.run.content)));
  }

  takeWingmate(wingmate: Wingmate): void {
    this.ticket = { ...this.ticket, assisted: true, wingmate };
    this.record();
  }

  /** Call before ticks are taken. */
  applyAssists(): void {
    if (this.plan.bot) return;
    const { settings } = this.store.save;
    this.history.step({
      actions: [{ type: 'assist', damageShare: settings.damageAssist, mercy: this.earns && this.mercy }],
    });
    if (this.assisted || !isAssisted(settings)) return;
    this.ticket = { ...this.ticket, assisted: true };
    // At once, or a reload would shed the mark.
    this.record();
  }

  /** Call after ticks are taken, or a choice is made. */
  follow(): void {
    const { run, recorded } = this;
    if (run.outcome) this.end();
    else if (run.choice !== recorded.choice || run.ticks - recorded.ticks >= RECORD_EVERY_TICKS)
      this.record();
  }

  /** Call whenever play stops, since the player may never come back. */
  secure(): void {
    if (this.isRecording) skipCelebration(this.run);
    this.follow();
    if (this.run.ticks !== this.recorded.ticks) this.record();
  }

  record(): void {
    this.write((save) => this.withProgress(save));
  }

  /** Closes the run, whether it is over or given up, and works out its result. */
  end(): void {
    const { run } = this;
    this.write((before) => {
      const summary = summaryOfRun(run);
      const credit = creditRun(before, this.ticket, summary, this.credited, run.content);
      const { save, feats } = awardFeats(credit.save);
      this.credited = credit.credited;
      const curse = highestCurse(save, run.content);
      this.earnings = {
        ...itemise(summary, credit.credited.salvage - this.paidBefore, feats),
        curseOpened: curse > highestCurse(before, run.content) ? curse : null,
        isRecord: credit.isRecord,
      };
      return this.holdsContinue ? withoutWaiting(save) : save;
    });
    this.ended = true;
  }

  /** Opens a Flood that has been won again. Its next result shows only what it earns from here. */
  playOn(): void {
    this.history.step({ actions: [{ type: 'playOn' }] });
    this.paidBefore = this.credited.salvage;
    this.earnings = null;
    this.ended = false;
  }

  private write(change: (save: Save) => Save): void {
    this.recorded = { ticks: this.run.ticks, choice: this.run.choice };
    if (!this.isRecording) return;
    // Another tab's news may not have arrived yet.
    this.store.refresh();
    if (this.isRecording) this.store.update(change);
  }

  private withProgress(before: Save): Save {
    const { run, ticket, sitting } = this;
    const { save, credited } = creditRun(before, ticket, summaryOfRun(run), this.credited, run.content);
    this.credited = credited;
    this.holdsContinue ||= canWait(this.plan) && !save.suspended;
    return this.holdsContinue ? keepWaiting(save, { ticket, sitting, ...waypointOf(run) }, credited) : save;
  }
}
