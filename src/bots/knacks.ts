// What a pilot does differently for having read its cards.
import type { Command } from '../sim';
import {
  distanceBetween,
  type Family,
  keystonesIn,
  Layer,
  NONE,
  type Point,
  rotate,
  type Run,
  unit,
  type Upgrade,
  type Verb,
} from '../sim/read';
import { dangerOfDash } from './flying';
import type { Sight } from './sight';

type Knack = (sight: Sight, goal: Point, command: Command) => Command;

/** It stands and shoots this near its goal, with this much hull, while nothing is about to land within `berth`. */
const STAND = { range: 45, hull: 0.4, berth: 22 };
/** It dashes at this many of the swarm within this range, `slant` radians to one side, with this much hull and `danger` at most. */
const DASH = { foes: 12, range: 36, slant: 0.6, hull: 0.5, danger: 8 };
/** It keeps hold while this many of the swarm are in range, down to this charge, and closes to `standoff` with this much hull. */
const HOLD = { foes: 10, range: 55, charge: 0.4, standoff: 18, hull: 0.3 };

function isUnderFire({ ship, shots, telegraphs }: Sight): boolean {
  return (
    shots.some((shot) => distanceBetween(shot, ship) < STAND.berth) ||
    telegraphs.some((warning) => distanceBetween(warning, ship) < warning.reach + STAND.berth)
  );
}

/** The way to the middle of the swarm within a range, if there are at least so many. */
function crowdWithin({ ship, foes }: Sight, range: number, least: number): Point | null {
  const near = foes.filter(({ distance, layer }) => layer === Layer.Swarm && distance < range);
  const sum = (axis: 'x' | 'y'): number => near.reduce((total, foe) => total + foe[axis] - ship[axis], 0);
  return near.length >= least ? unit(sum('x'), sum('y')) : null;
}

const KNACKS: Readonly<Record<NonNullable<Upgrade['knack']>, Knack>> = {
  stand(sight, goal, command) {
    const isSettled = command.fire && !command.dash && distanceBetween(sight.ship, goal) < STAND.range;
    // Standing keeps the crowd out of reach, and lanes are won by throwing it.
    const wantsALoad = sight.grip.charge === 1 && sight.goals.some(({ lane }) => lane !== NONE);
    return isSettled && !wantsALoad && sight.hull > STAND.hull && !isUnderFire(sight)
      ? { ...command, moveX: 0, moveY: 0 }
      : command;
  },
  dash(sight, _, command) {
    const way =
      sight.canDash && !command.dash && sight.hull > DASH.hull && crowdWithin(sight, DASH.range, DASH.foes);
    // The dash is kept in hand for a warning that nothing else can answer.
    if (!way || sight.telegraphs.some(({ gapless }) => gapless)) return command;
    // Along the crowd's edge and not into its depths, on the side that it was going to anyway.
    const course = rotate(way, way.x * command.moveY > way.y * command.moveX ? DASH.slant : -DASH.slant);
    if (dangerOfDash(sight, course) > DASH.danger) return command;
    return { ...command, moveX: course.x, moveY: course.y, dash: true };
  },
  hold(sight, _, command) {
    const { grip, foes, hull } = sight;
    const way = grip.isOn && grip.charge > HOLD.charge && crowdWithin(sight, HOLD.range, HOLD.foes);
    if (!way) return command;
    const hasRoom =
      hull > HOLD.hull && foes.every(({ distance }) => distance > HOLD.standoff) && !isUnderFire(sight);
    return { ...command, grab: true, ...(hasRoom && !command.dash && { moveX: way.x, moveY: way.y }) };
  },
};

/** Those of a pilot's keystones, and of its cards in the family that it plays for. */
export function knacksOf(
  { content, world }: Run,
  seat: number,
  family: Family | null,
  lacks: readonly Verb[],
): Knack[] {
  const { build } = world.players[seat];
  const cards = content.upgrades.filter((card) => card.family === family && build.upgrades[card.id] > 0);
  const names = new Set([...keystonesIn(content, build), ...cards].flatMap(({ knack }) => knack ?? []));
  if (lacks.includes('dash')) names.delete('dash');
  return [...names].map((name) => KNACKS[name]);
}

export function withKnacks(knacks: readonly Knack[], sight: Sight, goal: Point, command: Command): Command {
  return knacks.reduce((sofar, knack) => knack(sight, goal, sofar), command);
}
