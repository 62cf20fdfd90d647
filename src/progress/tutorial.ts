// The first run teaches by doing. A lesson is put when it matters, one at a time, and never again once done.
import type { Save } from '../formats/save';
import { type GameEvent, goalsOf, Layer, magnitude, NONE, type Run, shipIndex, ticksIn } from '../sim/read';

export type LessonId = 'fly' | 'fire' | 'dash' | 'drop' | 'escort';

interface Lesson {
  id: LessonId;
  matters: (run: Run) => boolean;
  /** How much of it the player has just done; it is learnt when these add up to 1. */
  practice: (run: Run, events: readonly GameEvent[], ticks: number) => number;
  /** Some devices do it unasked, so it only counts while the prompt is up. */
  mustBeRead?: true;
}

const FLYING_TICKS = ticksIn(1);
const KILLS = 4;
const WALL = { bodies: 6, within: 28 };

/** A prompt stays this long after it stops mattering, so that it can be read. */
const LINGER_TICKS = ticksIn(3);
/** A prompt that is ignored for this long makes way for the others, and rests as long again. */
const PATIENCE_TICKS = ticksIn(15);
/** How long a finished prompt stays, ticked off. */
const PRAISE_TICKS = ticksIn(1.2);

function facesWall({ world }: Run): boolean {
  const { bodies } = world;
  const index = shipIndex(world);
  if (index === NONE || world.players[0].ship.rechargeTicks > 0) return false;
  let near = 0;
  for (let other = 0; other < bodies.count; other++) {
    if (bodies.layer[other] !== Layer.Swarm) continue;
    if (magnitude(bodies.x[other] - bodies.x[index], bodies.y[other] - bodies.y[index]) < WALL.within) near++;
  }
  return near >= WALL.bodies;
}

const LESSONS: readonly Lesson[] = [
  {
    id: 'fly',
    matters: () => true,
    practice: (
      {
        world: {
          players: [{ ship }],
        },
      },
      _,
      ticks,
    ) => (ship.thrust.x || ship.thrust.y ? ticks / FLYING_TICKS : 0),
  },
  {
    id: 'fire',
    matters: () => true,
    mustBeRead: true,
    practice: (_, events) =>
      events.filter((event) => event.type === 'death' && event.by === 'ship').length / KILLS,
  },
  {
    id: 'dash',
    matters: facesWall,
    practice: (_, events) => Number(events.some((event) => event.type === 'dash')),
  },
  {
    id: 'drop',
    matters: ({ content, options, sector }) =>
      content.troops.some(({ id, cost }) => id === options.troops[0] && cost <= sector.supply),
    practice: (_, events) =>
      Number(events.some((event) => event.type === 'podLaunch' && event.team === 'ally')),
  },
  {
    id: 'escort',
    matters: (run) => goalsOf(run).some(({ task }) => task === 'escort'),
    practice: (_, events) =>
      Number(events.some((event) => event.type === 'hit' && event.layer === Layer.Pylon && event.lost > 0)),
  },
];

export interface Prompt {
  lesson: LessonId;
  done: boolean;
}

export class Tutor {
  private shown: (Prompt & { since: number; until: number }) | null = null;
  private readonly practised = new Map<LessonId, number>();
  private readonly restsUntil = new Map<LessonId, number>();
  private lastTick: number | null = null;

  get prompt(): Prompt | null {
    return this.shown && { lesson: this.shown.lesson, done: this.shown.done };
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
    const current = open.find(({ id }) => id === shown?.lesson);
    if (shown && current) {
      if (current.matters(run)) shown.until = now + LINGER_TICKS;
      if (now - shown.since >= PATIENCE_TICKS) this.restsUntil.set(current.id, now + PATIENCE_TICKS);
      else if (now < shown.until) return;
    }
    const next = open.find(({ id, matters }) => now >= (this.restsUntil.get(id) ?? 0) && matters(run));
    this.shown = next ? { lesson: next.id, done: false, since: now, until: now + LINGER_TICKS } : null;
  }
}

const LESSON_IDS: readonly string[] = LESSONS.map(({ id }) => id);

export function learn(save: Save, lessons: readonly string[]): Save {
  return { ...save, tutorial: [...new Set([...save.tutorial, ...lessons])] };
}

export function isTutorialDone(save: Save): boolean {
  return LESSON_IDS.every((id) => save.tutorial.includes(id));
}

/** A newcomer needs time to read, so their run starts gently. Daily is the same for everyone. */
export function deservesMercy(save: Save, { mode }: Run): boolean {
  return !mode.dated && !mode.survival && !isTutorialDone(save);
}

export function skipTutorial(save: Save): Save {
  return learn(save, LESSON_IDS);
}

export function replayTutorial(save: Save): Save {
  return { ...save, tutorial: save.tutorial.filter((id) => !LESSON_IDS.includes(id)) };
}
