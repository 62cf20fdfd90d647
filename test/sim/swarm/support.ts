import { expect } from 'vitest';
import type { Point } from '../../../src/sim/math/vector';
import type { Pair, Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { fork } from '../../../src/sim/state/fork';
import { hashWorld } from '../../../src/sim/state/hash';
import type { Telegraph, World } from '../../../src/sim/state/world';
import { step } from '../../../src/sim/step';
import { type Fight, stage } from '../../support/stage';

export const SECOND = 60;

/** A ship that nothing moves or kills, so that a test sees only what the enemy does. */
export const ANCHOR: ScenarioBody = { id: 'ship', kind: 'ship', at: [0, 0], mass: 1e9, invulnerable: true };

/** One enemy, `it`, against the anchored ship. */
export function duel(
  kind: string,
  at: Pair,
  traits: Partial<ScenarioBody> = {},
  rest: Partial<Scenario> = {},
) {
  return stage({ ...rest, bodies: [ANCHOR, { id: 'it', kind, at, ...traits }, ...(rest.bodies ?? [])] });
}

/** Advances until something holds, and fails if it never does. */
export function until(fight: Fight, holds: () => unknown, seconds = 20) {
  for (let tick = 0; !holds(); tick++) {
    if (tick > seconds * SECOND) throw new Error(`Still waiting after ${seconds} s for ${holds}`);
    fight.advance();
  }
  return fight;
}

export function gaps(events: { tick: number }[]) {
  return events.slice(1).map((event, index) => event.tick - events[index].tick);
}

export function covers(shown: Telegraph, point: Point, slack = 0) {
  const x = point.x - shown.x;
  const y = point.y - shown.y;
  const distance = Math.hypot(x, y);
  const along = x * shown.direction.x + y * shown.direction.y;
  const across = Math.abs(y * shown.direction.x - x * shown.direction.y);
  if (shown.shape === 'ring') return Math.abs(distance - shown.reach) <= shown.width / 2 + slack;
  if (distance > shown.reach + slack) return false;
  if (shown.shape === 'line') return along >= -slack && across <= shown.width / 2 + slack;
  return shown.shape === 'disc' || Math.atan2(across, along) <= shown.width / 2 + slack / distance;
}

export function expectForkToKeepStep(world: World, ticks: number) {
  const copy = fork(world);
  for (const each of [world, copy]) for (let tick = 0; tick < ticks; tick++) step(each, []);
  expect(hashWorld(copy)).toBe(hashWorld(world));
}
