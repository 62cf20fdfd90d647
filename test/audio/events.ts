import type { GameEvent } from '../../src/sim/state/events';
import { Layer } from '../../src/sim/state/layers';

export const CENTRE = { x: 0, y: 0 };

/** An event about a chaser at the origin, struck by the ship, unless `details` says otherwise. */
export function event(type: GameEvent['type'], details: object = {}): GameEvent {
  const chaser = { ...CENTRE, kind: 'chaser', team: 'enemy', layer: Layer.Swarm, radius: 1.25, elite: false };
  return { type, ...chaser, by: 'ship', cause: 'pulse', damage: 5, lost: 5, ...details } as GameEvent;
}

export function many(count: number, each: GameEvent): GameEvent[] {
  return Array.from({ length: count }, () => each);
}
