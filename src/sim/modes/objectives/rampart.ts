// The wall round the gate in a Breach. Its pieces stand in sections, and a section cracks and bursts as one.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import { along, directionBetween, type Point } from '../../math/vector';
import { Flag, type Handle } from '../../physics/bodies';
import { livingIndices } from '../../state/body';
import type { FeatureKind } from '../../state/kinds';
import { Layer } from '../../state/layers';
import type { Run } from '../../state/run';
import type { World } from '../../state/world';
import { kill } from '../../systems/combat/death';
import { spawnFeature } from '../../systems/spawn';
import { surveyFeatures } from '../../systems/standing';

export const WALL_RADIUS = 46;
const SECTIONS = 8;
const SECTION_ANGLE = FULL_TURN / SECTIONS;
const PIECES_IN_A_SECTION = 7;
const ROOM = 12;

/** Its place is its middle. */
export interface Section extends Point {
  readonly outwards: Point;
  readonly pieces: Handle[];
  /** Whether there is room on both sides of it, for a crowd and for a ship. */
  readonly isExposed: boolean;
  /** From 0 to 1, at which it bursts. */
  strain: number;
  /** When it was last strained, or 0. */
  strainedTick: number;
}

/** One section faces the Core. The arena's edge and rocks take the place of whatever pieces they cover. */
export function raiseRampart({ world, sector }: Run, kind: FeatureKind): Section[] {
  const { gate, core } = sector.map;
  const toCore = directionBetween(gate, core);
  const isOpen = (at: Point): boolean => world.terrain.isOpen(at, 0);
  const sections = Array.from({ length: SECTIONS }, (_, order): Section => {
    const outwards = rotate(toCore, SECTION_ANGLE * order);
    const pieces = Array.from({ length: PIECES_IN_A_SECTION }, (_, piece) =>
      along(gate, rotate(outwards, SECTION_ANGLE * ((piece + 0.5) / PIECES_IN_A_SECTION - 0.5)), WALL_RADIUS),
    )
      .filter(
        (at) =>
          world.terrain.contains(at.x, at.y, -kind.radius) && world.terrain.rocksUnder(at, 0).length === 0,
      )
      .map((at) => raisePiece(world, kind, at));
    const isExposed = [-ROOM, 0, ROOM].every((out) => isOpen(along(gate, outwards, WALL_RADIUS + out)));
    return { ...along(gate, outwards, WALL_RADIUS), outwards, pieces, isExposed, strain: 0, strainedTick: 0 };
  });
  surveyFeatures(world);
  return sections.filter(({ pieces }) => pieces.length > 0);
}

/** A piece takes blows but loses nothing by them: its health only shows its section's strain. */
function raisePiece(world: World, kind: FeatureKind, at: Point): Handle {
  const index = spawnFeature(world, kind, at);
  world.bodies.flags[index] |= Flag.Invulnerable;
  // It lets its own troops over, or one that was thrown behind it would be shut in.
  world.bodies.passes[index] |= Layer.EnemyTroop;
  return world.bodies.handle[index];
}

export function strainSection(world: World, section: Section, strain: number): void {
  const { health, maximumHealth } = world.bodies;
  section.strain = Math.min(1, section.strain + strain);
  section.strainedTick = world.tick;
  for (const piece of livingIndices(world, section.pieces))
    health[piece] = Math.max(1, maximumHealth[piece] * (1 - section.strain));
}

export function burstSection(world: World, section: Section, direction: Point): void {
  section.strain = 1;
  for (const piece of livingIndices(world, section.pieces))
    kill(world, piece, { by: 'enemy', cause: 'weight', direction });
}
