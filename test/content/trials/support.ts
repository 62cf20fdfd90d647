// A trial plays a short fight with some upgrades, and measures what one of them should improve.
import { CONTENT } from '../../../src/content';
import type { Pair, Scenario, ScenarioBody, ScriptEntry } from '../../../src/sim/modes/scenario/scenario';
import { takeOffer } from '../../../src/sim/run/levels';
import { stepRun } from '../../../src/sim/run/run';
import { MOST_SUPPLY } from '../../../src/sim/run/squads';
import { defaultOptions, startRun } from '../../../src/sim/run/start';
import type { GameEvent } from '../../../src/sim/state/events';
import { type Command, IDLE } from '../../../src/sim/state/input';
import type { Run } from '../../../src/sim/state/run';
import { lane } from '../../sim/lanes/support';
import { armed, dummy, FIRE } from '../../support/armed';
import type { Fight } from '../../support/stage';

type Upgrades = Record<string, number>;
export type Trial = (upgrades: Upgrades) => number;

export const THRUST = { ...IDLE, moveX: 1 };
export const DASH = { ...THRUST, dash: true };
export const FRAIL = { hp: 4 };
export const STILL = { mass: 1e9 };
export const lanes = [lane('lane', [-300, 0], [300, 0])];

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const dealt = (fight: Fight) =>
  sum(
    fight
      .events('hit')
      .filter(({ team }) => team === 'enemy')
      .map(({ damage }) => damage),
  );
export const hull = (fight: Fight) => fight.world.bodies.health[fight.index('ship')] ?? 0;
export const file = (count: number, gap: number, rest: Partial<ScenarioBody> = {}) =>
  Array.from({ length: count }, (_, place) => dummy(`file ${place}`, [20 + place * gap, 0], rest));
export const shotAtShip = (damage: number): ScriptEntry[] => [
  { tick: 2, shot: { team: 'enemy', at: [-10, 0], direction: [1, 0], speed: 100, damage } },
];
/** Throws the body at 20, 0 along +x. */
export const bowl = (speed: number, damage = 0): ScriptEntry[] => [
  { tick: 0, blast: { at: [18, 0], radius: 1, speed, damage } },
];
export const troop = (id: string, at: Pair, rest: Partial<ScenarioBody> = {}): ScenarioBody => ({
  id,
  at,
  kind: 'lancer',
  lane: 'lane',
  ...rest,
});

interface Play extends Partial<Scenario> {
  ship?: Partial<ScenarioBody>;
  weapon?: string;
  /** Held throughout, unless `steps` gives commands in turn, each with its ticks. */
  command?: Command;
  steps?: [ticks: number, command: Command][];
  prepare?: (fight: Fight) => void;
}

export function inFight(
  { ship, weapon, command = IDLE, ticks = 60, steps = [[ticks, command]], prepare, ...scenario }: Play,
  measure: (fight: Fight) => number,
): Trial {
  return (upgrades) => {
    const fight = armed({ weapon, upgrades }, scenario, ship);
    prepare?.(fight);
    for (const step of steps) fight.advance(...step);
    return measure(fight);
  };
}

export function strewOrbs(count: number, x = 0, gap = 1) {
  return ({ world }: Pick<Fight, 'world'>) => {
    for (let orb = 0; orb < count; orb++) {
      world.orbs.push({
        x: x + orb * gap,
        y: 0,
        previousX: x + orb * gap,
        previousY: 0,
        experience: 1,
        supply: 1,
        speed: 0,
      });
    }
  };
}

export function inRun(measure: (run: Run) => number): Trial {
  return (upgrades) => {
    const run = startRun(CONTENT, defaultOptions(CONTENT));
    for (const [id, rank] of Object.entries(upgrades))
      takeOffer(run, run.world.players[0], { type: 'upgrade', id, rank });
    return measure(run);
  };
}

/** Drops a squad, and returns the events of the tick in which it lands. */
export function dropSquad(run: Run): GameEvent[] {
  run.sector.supply = MOST_SUPPLY;
  stepRun(run, { commands: [{ ...IDLE, drop: 0 }] });
  const { landTick } = run.sector.pods.find(({ team }) => team === 'ally')!;
  while (run.world.tick < landTick) stepRun(run, { commands: [IDLE] });
  return run.world.events;
}

export function ofSquad(measure: (run: Run, indices: number[]) => number): Trial {
  return inRun((run) => {
    const { troops } = dropSquad(run).find((event) => event.type === 'podLand')!;
    return measure(
      run,
      troops.map((handle) => run.world.bodies.indexOf(handle)),
    );
  });
}

export const target = [dummy('a', [12, 0], STILL)];
export const gunnery = { bodies: target, command: FIRE, ship: STILL, ticks: 300 };

/** A packed block that stands still, whose near side is centred on `at`. */
export const block = ([x, y]: Pair, deep: number, wide: number, rest: Partial<ScenarioBody> = {}) =>
  Array.from({ length: deep * wide }, (_, place) =>
    dummy(
      `block ${x} ${y} ${place}`,
      [x + 3.1 * (place % deep), y + 3.1 * (Math.floor(place / deep) - (wide - 1) / 2)],
      rest,
    ),
  );
export const shielding = ({ world }: Fight) => sum([...world.shields.values()]);
