// The first run teaches by doing. A lesson is put when it matters, one at a time, and never again once done.
import type { Save } from '../formats/save';
import {
  distanceTo,
  type GameEvent,
  goalsOf,
  Layer,
  NONE,
  type Player,
  rallyStatus,
  type Run,
  shipIndex,
  ticksIn,
} from '../sim/read';

export type LessonId = 'fly' | 'fire' | 'grip' | 'dash' | 'drop' | 'rally' | 'escort';

interface Lesson {
  id: LessonId;
  matters: (run: Run) => boolean;
  /** How much of it the player has just done; it is learnt when these add up to 1. */
  practice: (run: Run, events: readonly GameEvent[], ticks: number) => number;
  /** Some devices do it unasked, so it only counts while the prompt is up. */
  mustBeRead?: true;
  /** For a verb of two moves: whether the first is made, so that the prompt asks for the second. */
  isHalfway?: (run: Run) => boolean;
  /** Its moment soon passes, so it takes over from a later lesson whose prompt has been read. */
  fleeting?: true;
}

const FLYING_TICKS = ticksIn(1);
const KILLS = 4;
const WALL = { bodies: 6, within: 28 };
/** Far enough off to leave time for reading. */
const HERD = { bodies: 12, within: 60 };
/** A load is worth throwing once the grip is this full, or has spent this much of its charge on filling. */
const LOAD = { fullness: 0.6, spent: 0.3 };
/** A tap that flicks a body or two has not taught the hold. */
const LEAST_THROW = 0.3;
const TROOPS_FOR_A_LINE = 4;

/** A prompt stays this long after it stops mattering, so that it can be read. */
const LINGER_TICKS = ticksIn(3);
/** A prompt that is ignored for this long makes way for the others, and rests as long again. */
const PATIENCE_TICKS = ticksIn(15);
/** How long a finished prompt stays, ticked off. */
const PRAISE_TICKS = ticksIn(1.2);

function faces({ world }: Run, crowd: { bodies: number; within: number }): boolean {
  const { bodies } = world;
  const index = shipIndex(world);
  if (index === NONE) return false;
  let near = 0;
  for (let other = 0; other < bodies.count && near < crowd.bodies; other++) {
    if (bodies.layer[other] === Layer.Swarm && distanceTo(world, index, other) < crowd.within) near++;
  }
  return near >= crowd.bodies;
}

const pilotOf = (run: Run): Player => run.world.players[0];

function canGrip(run: Run): boolean {
  const { isOn, charge } = pilotOf(run).ship.grip;
  return isOn || (charge === 1 && faces(run, HERD));
}

function hasLoad(run: Run): boolean {
  const { fullness, charge, thrown } = pilotOf(run).ship.grip;
  return thrown !== null || fullness >= LOAD.fullness || (fullness > 0 && 1 - charge >= LOAD.spent);
}

function canRally(run: Run): boolean {
  const { tap, troops } = rallyStatus(run.world, pilotOf(run));
  return tap === 'charge' || (tap === 'line' && troops >= TROOPS_FOR_A_LINE && faces(run, HERD));
}

/** For a lesson that one event completes. */
function once(isIt: (event: GameEvent) => boolean): Lesson['practice'] {
  return (_, events) => Number(events.some(isIt));
}

const LESSONS: readonly Lesson[] = [
  {
    id: 'fly',
    matters: () => true,
    practice: (run, _, ticks) => {
      const { thrust } = pilotOf(run).ship;
      return thrust.x || thrust.y ? ticks / FLYING_TICKS : 0;
    },
  },
  {
    id: 'fire',
    matters: () => true,
    mustBeRead: true,
    practice: (_, events) =>
      events.filter((event) => event.type === 'death' && event.by === 'ship').length / KILLS,
  },
  {
    id: 'grip',
    matters: canGrip,
    isHalfway: hasLoad,
    fleeting: true,
    practice: once((event) => event.type === 'throwImpact' && event.fullness >= LEAST_THROW),
  },
  {
    id: 'dash',
    matters: (run) => pilotOf(run).ship.rechargeTicks === 0 && faces(run, WALL),
    practice: once((event) => event.type === 'dash'),
  },
  {
    id: 'drop',
    matters: ({ content, options, sector }) =>
      content.troops.some(({ id, cost }) => id === options.troops[0] && cost <= sector.supply),
    practice: once((event) => event.type === 'podLaunch' && event.team === 'ally'),
  },
  {
    id: 'rally',
    matters: canRally,
    isHalfway: (run) => pilotOf(run).rally.line !== null,
    fleeting: true,
    practice: once((event) => event.type === 'charge'),
  },
  {
    id: 'escort',
    matters: (run) => goalsOf(run).some(({ task }) => task === 'escort'),
    practice: once((event) => event.type === 'hit' && event.layer === Layer.Pylon && event.lost > 0),
  },
];

export interface Prompt {
  lesson: LessonId;
  /** It asks for the second move: the throw, or the charge. */
  halfway: boolean;
  done: boolean;
}

export class Tutor {
  private shown: (Prompt & { since: number; until: number }) | null = null;
  private readonly practised = new Map<LessonId, number>();
  private readonly restsUntil = new Map<LessonId, number>();
  private lastTick: number | null = null;

  get prompt(): Prompt | null {
    return this.shown && { lesson: this.shown.lesson, halfway: this.shown.halfway, done: this.shown.done };
  }

  /** Takes in the events since the last call, and returns the lessons that they completed. */
  observe(run: Run, events: readonly GameEvent[], learnt: readonly string[]): LessonId[] {
    const now = run.ticks;
    const ticks = now - (this.lastTick ?? now);
    this.lastTick = now;
    const open = LESSONS.filter(({ id }) => !learnt.includes(id));
    const completed = open.filter((lesson) => this.practise(lesson, run, events, ticks)).map(({ id }) => id);
    if (this.shown && completed.includes(this.shown.lesson)) {
      this.shown = { ...this.shown, done: true, until: now + PRAISE_TICKS };
    }
    this.choosePrompt(
      run,
      open.filter(({ id }) => !completed.includes(id)),
    );
    return completed;
  }

  private practise(lesson: Lesson, run: Run, events: readonly GameEvent[], ticks: number): boolean {
    if (lesson.mustBeRead && this.shown?.lesson !== lesson.id) return false;
    const total = (this.practised.get(lesson.id) ?? 0) + lesson.practice(run, events, ticks);
    // Back to nothing once learnt, in case the player asks for the tutorial again.
    this.practised.set(lesson.id, total < 1 ? total : 0);
    return total >= 1;
  }

  private choosePrompt(run: Run, open: readonly Lesson[]): void {
    const now = run.ticks;
    const { shown } = this;
    if (shown?.done && now < shown.until) return;
    const due = open.filter(({ id, matters }) => now >= (this.restsUntil.get(id) ?? 0) && matters(run));
    const current = open.find(({ id }) => id === shown?.lesson);
    if (!shown || !current) return this.put(run, due.at(0));

    if (due.includes(current)) shown.until = now + LINGER_TICKS;
    shown.halfway = current.isHalfway?.(run) ?? false;
    if (shown.halfway) return;
    const others = due.filter((lesson) => lesson !== current);
    const pressing = others.find((lesson) => lesson.fleeting && open.indexOf(lesson) < open.indexOf(current));
    if (now - shown.since >= PATIENCE_TICKS) {
      this.restsUntil.set(current.id, now + PATIENCE_TICKS);
      this.put(run, others.at(0));
    } else if (now >= shown.until) {
      this.put(run, others.at(0));
    } else if (pressing && now - shown.since >= LINGER_TICKS) {
      this.put(run, pressing);
    }
  }

  private put(run: Run, lesson: Lesson | undefined): void {
    const since = run.ticks;
    const halfway = lesson?.isHalfway?.(run) ?? false;
    this.shown = lesson
      ? { lesson: lesson.id, halfway, done: false, since, until: since + LINGER_TICKS }
      : null;
  }
}

const LESSON_IDS: readonly string[] = LESSONS.map(({ id }) => id);

export function learn(save: Save, lessons: readonly string[]): Save {
  return { ...save, tutorial: [...new Set([...save.tutorial, ...lessons])] };
}

export function isTutorialDone(save: Save): boolean {
  return LESSON_IDS.every((id) => save.tutorial.includes(id));
}

/** One who has these knows the game, and may have only the grip and the rally left to learn. */
const BASICS: readonly LessonId[] = ['fly', 'fire', 'dash', 'drop', 'escort'];

/** A newcomer needs time to read, so their run starts gently. Daily is the same for everyone. */
export function deservesMercy(save: Save, { mode }: Run): boolean {
  return !mode.dated && !mode.survival && !BASICS.every((id) => save.tutorial.includes(id));
}

export function skipTutorial(save: Save): Save {
  return learn(save, LESSON_IDS);
}

export function replayTutorial(save: Save): Save {
  return { ...save, tutorial: save.tutorial.filter((id) => !LESSON_IDS.includes(id)) };
}
