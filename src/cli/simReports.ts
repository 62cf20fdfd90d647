// What `breakline sim` prints, piece by piece as the scenario runs: the whole can be larger than memory.
import type { Body, Frame, SimulationEvent, StagedScenario } from '../api/types';
import { figure } from '../formats/wording';
import { table } from './table';

const MOST_ROWS = 20;
const MOST_EVENT_CHARACTERS = 32_000_000;

interface Moment {
  events: SimulationEvent[];
  /** Present at the ticks that were asked for. */
  frame?: Frame;
}

function* moments(scenario: StagedScenario, every?: number): Generator<Moment> {
  for (let tick = 0; tick <= scenario.duration; tick++) {
    if (tick > 0) scenario.step();
    const isShown = tick === scenario.duration || (every !== undefined && tick % every === 0);
    yield { events: scenario.events(), frame: isShown ? scenario.frame() : undefined };
  }
}

function* jsonItems(values: Iterable<string>): Generator<string> {
  let separator = '';
  for (const value of values) {
    yield separator + value;
    separator = ',';
  }
}

/** A list's items without its brackets. */
function itemsOf(events: SimulationEvent[]): string {
  return JSON.stringify(events).slice(1, -1);
}

function* eventsAsJson(scenario: StagedScenario): Generator<string> {
  for (const { events } of moments(scenario)) if (events.length > 0) yield itemsOf(events);
}

/**
 * Events follow the frames, so they are held back meanwhile. When there are too many to hold, a second run
 * raises exactly the same ones again.
 */
export function* jsonReport(
  scenario: StagedScenario,
  every: number | undefined,
  restage: () => StagedScenario,
  mostHeld = MOST_EVENT_CHARACTERS,
): Generator<string> {
  const held: string[] = [];
  let characters = 0;

  function* framesAsJson(): Generator<string> {
    for (const { events, frame } of moments(scenario, every)) {
      if (events.length > 0 && characters <= mostHeld) {
        const items = itemsOf(events);
        held.push(items);
        characters += items.length;
      }
      if (frame) yield JSON.stringify(frame);
    }
  }

  yield '{"frames":[';
  yield* jsonItems(framesAsJson());
  yield '],"events":[';
  yield* jsonItems(characters <= mostHeld ? held : eventsAsJson(restage()));
  yield `],"hash":"${scenario.hash()}"}\n`;
}

class Counts {
  private readonly counts = new Map<string, number>();

  add(name: string): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  toString(): string {
    return [...this.counts].map(([name, count]) => `${figure(count)} ${name}`).join(', ') || 'none';
  }
}

function bodyRow({ id, kind, team, x, y, vx, vy, hp, maxHp, state, target }: Body): string[] {
  const health = [hp, maxHp].map((value) => Number(value.toFixed(1))).join('/');
  const motion = [x, y, vx, vy].map((value) => value.toFixed(2));
  return [id, kind, team, ...motion, health, target ? `${state} with ${target}` : (state ?? '')];
}

function frameTable({ tick, bodies }: Frame): string {
  const heading = `Tick ${figure(tick)}: ${figure(bodies.length)} ${bodies.length === 1 ? 'body' : 'bodies'}\n`;
  if (bodies.length === 0) return heading;
  const rows = bodies.slice(0, MOST_ROWS).map(bodyRow);
  const others = new Counts();
  for (const { kind } of bodies.slice(MOST_ROWS)) others.add(kind);
  const footing = bodies.length > MOST_ROWS ? `and ${others}; --json lists them all\n` : '';
  return heading + table([['id', 'kind', 'team', 'x', 'y', 'vx', 'vy', 'hp', 'state'], ...rows]) + footing;
}

export function* tableReport(scenario: StagedScenario, every?: number): Generator<string> {
  const happenings = new Counts();
  for (const { events, frame } of moments(scenario, every)) {
    for (const { type } of events) happenings.add(type);
    if (frame) yield `${frameTable(frame)}\n`;
  }
  yield `Events: ${happenings}\nHash: ${scenario.hash()}\n`;
}
