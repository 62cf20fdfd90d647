// Where the player is: which session the loop drives, and which menus lie over it. It touches no browser
// API; the devices and the menus follow its state, which is a signal.
import { batch, type Signal, signal } from '@preact/signals';
import { createBot, createWingmate, type Wingmate } from '../bots';
import { Lab } from '../lab/lab';
import { announceFeat, featsDue } from '../progress/feats';
import { usableSecondShip } from '../progress/options';
import { awardFeats } from '../progress/settle';
import { resumeAt, startRun } from '../sim';
import { type Choice, chooserOf, type Content } from '../sim/read';
import type { Picture } from '../view/renderer';
import { Loop } from './loop/loop';
import { Notices } from './notices';
import { type Partner, partnerFor } from './partner';
import { optionsFor, type Plan, randomSeed } from './plan';
import { RunRecorder } from './runRecorder';
import type { Fault, Menu, Question, Screen } from './screens';
import { RunSession } from './sessions/runSession';
import type { Pilots, Session } from './sessions/session';
import { TitleBattle } from './sessions/titleBattle';
import type { SaveStore } from './storage';
import { preselectTide, smallerTideFor } from './tides';

/** How long the last explosion has the screen to itself. */
const ENDING_MILLISECONDS = 1600;
const SLOW_TIDE_NOTICE = 'This tide is slowing the game. Pause to pick a smaller one.';

interface State {
  loop: Loop;
  recorder: RunRecorder | null;
  partner: Partner | null;
  menus: readonly Menu[];
  question: Question | null;
  fault: Fault | null;
  choice: Choice | null;
}

export class Game {
  readonly notices = new Notices();
  private readonly state: Signal<State>;
  private sinceEnding = 0;
  /** Kept while the player is elsewhere, so that leaving the Lab loses nothing. */
  private lastLab: Lab | null = null;

  constructor(
    readonly content: Content,
    readonly store: SaveStore,
    private readonly pilot: Pilots,
    private readonly now: () => number,
    /** Whether a second person is at the controls. */
    private readonly hasJoined: () => boolean = () => false,
  ) {
    const loop = new Loop(new TitleBattle(content, randomSeed()), pilot, now);
    this.state = signal({
      loop,
      recorder: null,
      partner: null,
      menus: ['title'],
      question: null,
      fault: null,
      choice: null,
    });
    this.awardFeats();
  }

  /** Null unless the session is a run. */
  get recorder(): RunRecorder | null {
    return this.state.value.recorder;
  }

  get menus(): readonly Menu[] {
    return this.state.value.menus;
  }

  get question(): Question | null {
    return this.state.value.question;
  }

  get fault(): Fault | null {
    return this.state.value.fault;
  }

  /** The choice put to the player. */
  get choice(): Choice | null {
    return this.state.value.choice;
  }

  /** Who flies the run's second ship, if it has one. */
  get partner(): Partner | null {
    return this.state.value.partner;
  }

  /** Whether a game is being played that has no ship for a second person. */
  get isSolo(): boolean {
    return !this.session.backdrop && this.partner !== 'person' && !this.menus.includes('result');
  }

  /** Whether the run must wait for its second pilot to take up a device. */
  get lacksPartner(): boolean {
    return this.partner === 'person' && !this.hasJoined() && !this.recorder?.ended;
  }

  /** The seat of the one person, of two, whose cards are on the screen. */
  get chooser(): number | null {
    const { choice } = this;
    return this.partner === 'person' && this.screen === 'cards' && choice ? chooserOf(choice) : null;
  }

  get session(): Session {
    return this.loop.session;
  }

  /** Null unless the session is the Lab. */
  get lab(): Lab | null {
    return this.session === this.lastLab ? this.lastLab : null;
  }

  /** Whether the controls fly the ship. In the Lab they may be holding a tool instead. */
  get isPiloting(): boolean {
    return this.screen === 'play' && (this.lab?.isFlying ?? true);
  }

  get screen(): Screen {
    if (this.fault) return 'fault';
    if (this.question) return 'question';
    const choosing = this.choice?.type === 'route' ? 'route' : 'cards';
    return this.menus.at(-1) ?? (this.choice ? choosing : 'play');
  }

  private get loop(): Loop {
    return this.state.value.loop;
  }

  /** Lets one displayed frame pass. */
  frame(milliseconds: number): Picture {
    const playing = this.screen === 'play';
    // Other menus hide the title's battle, so it rests too.
    const idleSpeed = this.screen === 'title' ? 1 : 0;
    if (playing) this.recorder?.applyAssists();
    const picture = this.loop.frame(milliseconds, playing ? this.store.save.settings.gameSpeed : idleSpeed);
    if (playing && this.recorder?.ended) this.sinceEnding += milliseconds;
    this.followRun();
    return picture;
  }

  /** Steps at once, for a script. The run then moves only this way, and earns nothing. */
  advance(ticks: number): void {
    if (this.session.backdrop) return;
    if (this.recorder) this.recorder.earns = false;
    this.recorder?.applyAssists();
    this.loop.advance(ticks);
    this.followRun();
  }

  stepOnce(): void {
    this.loop.stepOnce();
  }

  /** Leaves whatever was going on, and plays a session with no menu over it. */
  enter(session: Session, recorder: RunRecorder | null = null, menus: Menu[] = []): void {
    this.leave();
    this.notices.withdraw(SLOW_TIDE_NOTICE);
    this.sinceEnding = 0;
    const loop = new Loop(session, this.pilot, this.now);
    // As one change, or a run that opens on a choice would be in play for an instant.
    batch(() => {
      this.set({ loop, recorder, menus, choice: null, question: null });
      this.seatPartner();
      this.followRun();
    });
  }

  showTitle(): void {
    this.enter(new TitleBattle(this.content, randomSeed()), null, ['title']);
  }

  /** Ends the run that waits in Continue, if this one can wait there. `launch` asks first. */
  start(plan: Plan): void {
    this.startBeside(plan, partnerFor(plan, this.store.save, this.hasJoined())).takeContinue();
    this.awardFeats();
  }

  /** Starts a run that leaves any waiting one alone, as a link must, since nobody was asked. */
  startBeside(plan: Plan, partner: Partner | null = null): RunRecorder {
    const { content, store } = this;
    // First, so that the new run has whatever the last one unlocked.
    this.leave();
    if (content.modes[plan.mode].division === 'tide' && !plan.bot && !plan.tide) this.preselectTide();
    const second = partner && { secondShip: usableSecondShip(store.save, content) };
    const run = startRun(content, { ...optionsFor(plan, store.save, content), ...second }, plan.map);
    const id = Math.max(Date.now(), (store.save.suspended?.ticket.id ?? 0) + 1);
    const help = partner !== 'person' && partner && { assisted: true, wingmate: partner };
    const recorder = new RunRecorder(plan, run, { id, assisted: false, ...help }, store);
    const bot = plan.bot ? createBot(plan.bot, run.options.seed) : null;
    this.enter(new RunSession(run, bot, recorder.history), recorder);
    return recorder;
  }

  preselectTide(): void {
    preselectTide(this.store, this.content, this.now);
  }

  openLab(seed = 1): Lab {
    this.lastLab ??= new Lab(this.content, seed, this.now, this.store.storage);
    this.enter(this.lastLab);
    return this.lastLab;
  }

  continueRun(): void {
    this.store.refresh();
    const { suspended } = this.store.save;
    if (!suspended) return;
    const run = resumeAt(this.content, suspended);
    const recorder = new RunRecorder({ mode: run.options.mode }, run, suspended.ticket, this.store);
    this.enter(new RunSession(run, null, recorder.history), recorder);
    recorder.resume();
  }

  /** Gives the ship of a second pilot who has gone to a bot, for the rest of the run. */
  callWingmate(skill: Wingmate): void {
    this.recorder?.takeWingmate(skill);
    this.seatPartner();
    this.followRun();
  }

  /** Gives the run up, if it is not over, and shows its result. */
  endRun(): void {
    this.recorder?.secure();
    this.recorder?.end();
    this.show(['result']);
    this.set({ choice: null });
  }

  /** Goes back from the result of a Flood that was won, to hold it for longer. */
  playOn(): void {
    this.recorder?.playOn();
    this.sinceEnding = 0;
    this.show([]);
  }

  choose(index: number): void {
    if (!this.recorder || !this.choice) return;
    this.recorder.history.step({ actions: [{ type: 'choose', index }] });
    this.loop.easeIn();
    this.followRun();
  }

  reroll(): void {
    if (!this.recorder || !this.choice) return;
    this.recorder.history.step({ actions: [{ type: 'reroll' }] });
    this.followRun();
  }

  open(menu: Menu): void {
    this.show([...this.menus, menu]);
  }

  /** Also stores the run. One that is over has nothing to pause, and goes on to its result. */
  pause(): void {
    this.recorder?.secure();
    if (this.menus.length === 0 && !this.recorder?.ended) this.open('pause');
  }

  /** Steps back from the present screen, as Escape does. A result cannot be seen again, so it stays. */
  back(): void {
    const { screen } = this;
    if (screen === 'title' || screen === 'fault' || screen === 'result') return;
    if (screen === 'question') this.ask(null);
    else if (this.menus.length === 0) this.pause();
    else this.show(this.menus.slice(0, -1));
  }

  ask(question: Question | null): void {
    if (question) this.pause();
    this.set({ question });
  }

  /** A fault stops everything, and once it is cleared the run waits behind the pause menu. */
  setFault(fault: Fault | null): void {
    // Before the run is stored, in case storing it is what fails.
    this.set({ fault });
    this.pause();
  }

  private set(change: Partial<State>): void {
    this.state.value = { ...this.state.peek(), ...change };
  }

  private seatPartner(): void {
    const { session, recorder } = this;
    const wingmate = recorder?.wingmate ?? null;
    const hasTwoShips = recorder !== null && recorder.run.world.players.length > 1;
    if (hasTwoShips && wingmate && session instanceof RunSession)
      session.wingmate = createWingmate(wingmate, recorder.run.options.seed);
    this.set({ partner: hasTwoShips ? (wingmate ?? 'person') : null });
  }

  private leave(): void {
    this.recorder?.secure();
    this.store.refresh();
    this.awardFeats();
  }

  /** Awards the feats of runs that had no result screen: those that were quit, replaced or cut short. */
  private awardFeats(): void {
    const due = featsDue(this.store.save.progress);
    if (due.length === 0) return;
    this.store.update((save) => awardFeats(save).save);
    const list = due.map((feat) => announceFeat(feat, this.content)).join(', ');
    this.notices.post(`${due.length > 1 ? 'Feats' : 'Feat'} earned: ${list}.`, 'news');
  }

  private show(menus: readonly Menu[]): void {
    if (menus.length === 0) this.loop.easeIn();
    else this.notices.withdraw(SLOW_TIDE_NOTICE);
    this.set({ menus });
  }

  /** Brings the save and the screen up to date with the run. */
  private followRun(): void {
    const { recorder, loop } = this;
    if (!recorder || this.menus.includes('result')) return;
    if (loop.session instanceof RunSession && !recorder.ended) loop.session.answerForWingmate();
    recorder.follow();
    const { run, interruption } = recorder;
    if (interruption) {
      this.showTitle();
      return this.notices.post(interruption);
    }
    if (run.outcome && (loop.manual || this.sinceEnding >= ENDING_MILLISECONDS)) return this.endRun();

    const choice = recorder.plan.bot || recorder.ended ? null : run.choice;
    if (choice !== this.choice) this.set({ choice });

    if (recorder.smallerTide !== null) return;
    recorder.smallerTide = smallerTideFor(run, loop.keepingUp);
    if (recorder.smallerTide) this.notices.post(SLOW_TIDE_NOTICE);
  }
}
