import type { Point } from '../../math/vector';
import type { Team } from '../../state/layers';
import type { Tuning } from '../../state/tuning';

export type Pair = [number, number];

export function pointAt([x, y]: Pair): Point {
  return { x, y };
}

interface Staged {
  /** `ship`, or the id of a troop, swarm kind, boss, boulder or barricade. */
  kind: string;
  at: Pair;
  team?: Team;
  lane?: string;
  velocity?: Pair;
  mass?: number;
  radius?: number;
  hp?: number;
  maxHp?: number;
  passive?: boolean;
  harmless?: boolean;
  invulnerable?: boolean;
}

export interface ScenarioBody extends Staged {
  id?: string;
}

/** Here `radius` is that of the disc which the crowd is scattered in, and `bodyRadius` that of each body. */
interface ScenarioCrowd extends Staged {
  count: number;
  radius: number;
  bodyRadius?: number;
}

export interface ScenarioInput {
  move?: Pair;
  aim?: Pair;
  fire?: boolean;
  dash?: boolean;
  grab?: boolean;
  rally?: boolean;
}

/** Acts just before the step that follows `tick`. */
export interface ScriptEntry {
  tick: number;
  force?: { on: string; vector: Pair };
  input?: ScenarioInput;
  shot?: { team: Team; at: Pair; direction: Pair; speed: number; damage: number };
  /** Shoves everything within `radius`, and hurts the enemies there. */
  blast?: { at: Pair; radius: number; speed: number; damage?: number };
  place?: { body: string; at: Pair };
  kill?: string;
}

/** A valid scenario, with its defaults filled in. */
export interface Scenario {
  format: 1;
  ticks: number;
  seed: number;
  arena: Pair;
  tuning: Partial<Tuning>;
  lanes: { id: string; points: Pair[]; width: number; subPaths: number }[];
  rocks: { at: Pair; radius: number }[];
  pits: { at: Pair; radius: number }[];
  bodies: ScenarioBody[];
  crowds: ScenarioCrowd[];
  script: ScriptEntry[];
}
