// A pilot's answer to a boss, which is whatever the HUD's line tells it to do.
import { type Disc, distanceBetween, type Goal, type Point, unit } from '../sim/read';
import type { Sight } from './sight';

/** It baits from this far in front of an obstacle, which leaves room to step aside. */
const BAIT_GAP = 14;
/** Bait must be at least this far from the boss, and no farther than this from the ship. */
const BAIT = { fromBoss: 32, fromShip: 80 };
/** A boss that is farther off than this is no reason to save the grip. */
const DUELLING_RANGE = 100;

/** For a boss that must be baited: the nearest place that puts a rock or a pit at the ship's back. */
export function baitFor({ ship, terrain, telegraphs }: Sight, boss: Goal): Point | null {
  const isCharging = telegraphs.some(({ cause, shape }) => cause === boss.badge && shape === 'line');
  if (boss.tactic !== 'bait' || isCharging) return null;
  const before = ({ x, y, radius }: Disc): Point => {
    const way = unit(boss.x - x, boss.y - y);
    return { x: x + way.x * (radius + BAIT_GAP), y: y + way.y * (radius + BAIT_GAP) };
  };
  const places = [...terrain.rocks, ...terrain.pitGrid.all]
    .filter((obstacle) => distanceBetween(obstacle, boss) > obstacle.radius + BAIT_GAP + BAIT.fromBoss)
    .map(before)
    .filter((place) => distanceBetween(place, ship) < BAIT.fromShip && terrain.isOpen(place, BAIT_GAP / 2));
  return places.sort((one, other) => distanceBetween(one, ship) - distanceBetween(other, ship))[0] ?? null;
}

/** Whether the grip should be kept: for the moment when a boss opens, or so as not to spend a herd that a line awaits. */
export function isSavingGrip({ ship, goals, rally }: Sight): boolean {
  const boss = goals.find((goal) => goal.task === 'destroy' && distanceBetween(goal, ship) < DUELLING_RANGE);
  return boss ? boss.tactic === 'wait' : rally.stage === 'hold';
}
