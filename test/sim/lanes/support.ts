import type { Pair, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';

export const lane = (id: string, ...points: Pair[]) => ({ id, points, width: 40, subPaths: 5 });
export const MID = lane('mid', [-200, 0], [200, 0]);

export const ally = (id: string, kind: string, at: Pair, more: Partial<ScenarioBody> = {}): ScenarioBody => ({
  id,
  kind,
  team: 'ally',
  lane: 'mid',
  at,
  ...more,
});

/** An enemy that stands where it is put. */
export const target = (
  id: string,
  kind: string,
  at: Pair,
  more: Partial<ScenarioBody> = {},
): ScenarioBody => ({
  id,
  kind,
  team: 'enemy',
  lane: 'mid',
  at,
  passive: true,
  mass: 1e6,
  invulnerable: true,
  ...more,
});
