// Where the player is: which session the loop drives, and which menus lie over it. It touches no browser
// API; the devices and the menus subscribe to it.
import { createBot } from '../bots';
import { Lab } from '../lab/lab';
import type { Command } from '../sim/command';
import type { Content } from '../sim/content';
import { choose, reroll } from '../sim/run/run';
import { resumeRun, startRun } from '../sim/run/start';
import type { Choice } from '../sim/run/state';
import type { Picture } from '../view/stage';
import { Changes } from './changes';
import { Flight } from './flight';
import { Loop } from './loop/loop';
import { Notices } from './notices';
import { optionsFor, type Plan, randomSeed } from './plan';
import type { Fault, Menu, Question, Screen } from './screens';
import { RunSession } from './sessions/runSession';
import type { Session } from './sessions/session';
import { TitleBattle } from './sessions/titleBattle';
import type { SaveStore } from './storage';
import { smallerTideFor } from './tides';

/** How long the last explosion has the screen to itself. */
const ENDING_MILLISECONDS = 1600;
const SLOW_TIDE_NOTICE = 'This tide is slowing the game. Pause to pick a smaller one.';

export class Game {
  readonly changes = new Changes();
  readonly notices = new Notices();
  /** Null unless the session is a run. */
  flight: Flight | null = null;
  menus: readonly Menu[] = ['title'];
  question: Question | null = null;
  fault: Fault | null = null;
  /** The choice put to the player. */
  choice: Choice | null = null;
  private loop: Loop;
  private sinceEnding = 0;
  /** Kept while the player is elsewhere, so that leaving the Lab loses nothing. */
  private lastLab: Lab | null = null;

  constructor(
    readonly content: Content,
    readonly store: SaveStore,
    private readonly pilot: () => Command,
    private readonly now: () => number,
  ) {
    this.loop = new Loop(new TitleBattle(content, randomSeed()), pilot, now);
    store.subscribe(() => this.changes.announce());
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

  /** Lets one displayed frame pass. */
  frame(milliseconds: number): Picture {
    const playing = this.screen === 'play';
    // Other menus hide the title's battle, so it rests too.
    const idleSpeed = this.screen === 'title' ? 1 : 0;
    if (playing) this.flight?.applyAssists();
    const picture = this.loop.frame(milliseconds, playing ? this.store.save.settings.gameSpeed : idleSpeed);
    if (playing && this.flight?.ended) this.sinceEnding += milliseconds;
    this.followRun();
    return picture;
  }

  /** Steps at once, for a script. The run then moves only this way, and earns nothing. */
  advance(ticks: number): void {
    if (this.session.backdrop) return;
    if (this.flight) this.flight.earns = false;
    this.flight?.applyAssists();
    this.loop.advance(ticks);
    this.followRun();
  }

  stepOnce(): void {
    this.loop.stepOnce();
  }

  /** Leaves whatever was going on, and plays a session with no menu over it. */
  enter(session: Session, flight: Flight | null = null, menus: Menu[] = []): void {
    this.flight?.leave();
    this.notices.withdraw(SLOW_TIDE_NOTICE);
    this.loop = new Loop(session, this.pilot, this.now);
    this.flight = flight;
    this.menus = menus;
    this.choice = this.question = null;
    this.sinceEnding = 0;
    this.followRun();
    this.changes.announce();
  }

  showTitle(): void {
    this.enter(new TitleBattle(this.content, randomSeed()), null, ['title']);
  }

  start(plan: Plan, firstSaveTick = 0): void {
    const { content, store } = this;
    const run = startRun(content, optionsFor(plan, store.save, content), plan.map);
    const flight = new Flight(plan, run, { id: Date.now(), assisted: false }, store);
    flight.firstSaveTick = firstSaveTick;
    this.enter(new RunSession(run, plan.bot ? createBot(plan.bot, run.options.seed) : null), flight);
  }

  openLab(seed = 1): void {
    this.lastLab ??= new Lab(this.content, seed, this.now, () => this.changes.announce(), this.store.storage);
    this.enter(this.lastLab);
  }

  continueRun(): void {
    const { suspended } = this.store.save;
    if (!suspended) return;
    const run = resumeRun(this.content, suspended.checkpoint);
    const flight = new Flight({ mode: run.options.mode }, run, suspended.ticket, this.store);
    this.enter(new RunSession(run, null), flight);
  }

  /** Gives the run up, if it is not over, and shows its result. */
  endRun(): void {
    this.flight?.end();
    this.choice = null;
    this.show(['result']);
  }

  choose(index: number): void {
    if (!this.flight || !this.choice) return;
    choose(this.flight.run, index);
    this.loop.easeIn();
    this.followRun();
  }

  reroll(): void {
    if (!this.flight || !this.choice) return;
    reroll(this.flight.run);
    this.followRun();
    this.changes.announce();
  }

  open(menu: Menu): void {
    this.show([...this.menus, menu]);
  }

  pause(): void {
    if (this.menus.length === 0) this.open('pause');
  }

  /** Steps back from the present screen, as Escape does. */
  back(): void {
    const { screen } = this;
    if (screen === 'title' || screen === 'fault') return;
    if (screen === 'question') this.ask(null);
    else if (screen === 'result') this.showTitle();
    else if (this.menus.length === 0) this.pause();
    else this.show(this.menus.slice(0, -1));
  }

  ask(question: Question | null): void {
    if (question) this.pause();
    this.question = question;
    this.changes.announce();
  }

  /** A fault stops everything, and once it is cleared the run waits behind the pause menu. */
  setFault(fault: Fault | null): void {
    this.fault = fault;
    this.pause();
    this.changes.announce();
  }

  private show(menus: readonly Menu[]): void {
    this.menus = menus;
    if (menus.length === 0) this.loop.easeIn();
    else this.notices.withdraw(SLOW_TIDE_NOTICE);
    this.changes.announce();
  }

  /** Brings the save and the screen up to date with the run. */
  private followRun(): void {
    const { flight, loop } = this;
    if (!flight || this.menus.includes('result')) return;
    flight.keepRecord();
    const { run } = flight;
    if (run.outcome && (loop.manual || this.sinceEnding >= ENDING_MILLISECONDS)) return this.endRun();

    const choice = flight.plan.bot || flight.ended ? null : run.choice;
    if (choice !== this.choice) {
      this.choice = choice;
      this.changes.announce();
    }

    if (flight.smallerTide !== null) return;
    flight.smallerTide = smallerTideFor(run, loop.keepingUp);
    if (flight.smallerTide) this.notices.post(SLOW_TIDE_NOTICE);
  }
}
