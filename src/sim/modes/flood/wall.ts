// The Core's wall: a ring of barricades between towers. It is low, so it stops only the swarm on foot. A queueing
// crowd builds up no real pressure, so each section sounds the depth of the crowd against it instead.
import { removeWhere } from '../../lists';
import { along, magnitude, opposite, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { livingIndices } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Run } from '../../state/run';
import type { World } from '../../state/world';
import { kill } from '../../systems/combat/death';
import { spawnParapet } from '../../systems/spawn';
import { ticksIn } from '../../time';
import { COMPASS, type Section, type Siege, wayAt } from './siege';

export const WALL_RADIUS = 72;
const TOWER_RADIUS = 7;
/** From the middle of a section. */
const TO_TOWER = 28;
/** A section has this many pieces, over this share of the way from one tower to the next. */
const SPAN = { pieces: 9, share: 0.68 };

/** The crowd is sounded in columns this far aside of a section's middle, by discs laid end to end. */
const SOUNDING = { seconds: 0.5, columns: [-11, 0, 11], radius: 3, mostDiscs: 40, leastBodies: 3 };
/**
 * A section bears this depth without harm. Beyond it the strain a second rises towards `fastest`, and is about half
 * of that at `telling`: a sea is worse than a pond, but not by as much as it is deeper.
 */
const LOAD = { bears: 6, telling: 75, fastest: 1 / 15.5 };

export function isBreached({ pieces }: Section): boolean {
  return pieces.length === 0;
}

/** Makes a section whole, whether it is cracked, breached or new. */
export function restore(world: World, section: Section): void {
  if (isBreached(section))
    section.pieces = section.places
      .map((place) => spawnParapet(world, place))
      .flatMap((index) => (index === NONE ? [] : world.bodies.handle[index]));
  section.strain = 0;
  showStrain(world, section);
}

export function raiseWall({ world, sector }: Run): Pick<Siege, 'sections' | 'towers'> {
  const onRing = (bearing: number): Point => along(sector.map.core, wayAt(bearing), WALL_RADIUS);
  const towers = COMPASS.map((_, bearing) => onRing(bearing + 0.5));
  const sections = COMPASS.map((_, bearing): Section => {
    const places = Array.from({ length: SPAN.pieces }, (_, piece) =>
      onRing(bearing + SPAN.share * (piece / (SPAN.pieces - 1) - 0.5)),
    );
    return { ...onRing(bearing), outwards: wayAt(bearing), bearing, places, pieces: [], strain: 0, depth: 0 };
  });
  for (const tower of towers) spawnParapet(world, tower, TOWER_RADIUS);
  for (const section of sections) restore(world, section);
  return { sections, towers };
}

/** A piece's health only shows its section's strain. */
function showStrain({ bodies }: World, { pieces, strain }: Section): void {
  for (const piece of pieces) {
    const index = bodies.indexOf(piece);
    bodies.health[index] = bodies.maximumHealth[index] * (1 - strain);
  }
}

function burst(world: World, section: Section, cause: string): void {
  const { x, y, outwards, bearing } = section;
  const direction = opposite(outwards);
  for (const piece of section.pieces)
    kill(world, world.bodies.indexOf(piece), { by: 'enemy', cause, direction });
  section.pieces = [];
  if (bearing !== NONE) world.raised.push({ type: 'breach', x, y, direction, side: COMPASS[bearing] });
}

export function strainSection(world: World, section: Section, strain: number, cause: string): void {
  const { x, y, outwards } = section;
  section.strain = Math.min(1, section.strain + strain);
  if (section.strain === 1) return burst(world, section, cause);
  showStrain(world, section);
  world.raised.push({ type: 'wallStrain', x, y, outwards, strain: section.strain });
}

/** The length of the unbroken column of the swarm before a section. Another wall in the way bears the rest. */
function soundColumn({ physics: { space } }: World, { x, y, outwards }: Section, aside: number): number {
  const { radius, mostDiscs, leastBodies } = SOUNDING;
  for (let disc = 0; disc < mostDiscs; disc++) {
    const out = 2 * radius * (disc + 1);
    const discX = x + outwards.x * out - outwards.y * aside;
    const discY = y + outwards.y * out + outwards.x * aside;
    const isSheltered = disc > 0 && space.find(discX, discY, radius, Layer.Parapet) > 0;
    if (isSheltered || space.find(discX, discY, radius, Layer.Swarm) < leastBodies) return 2 * radius * disc;
  }
  return 2 * radius * mostDiscs;
}

/** The share of its strength that a section loses in a second. */
export function strainRateAt(depth: number): number {
  return (LOAD.fastest * Math.max(0, depth - LOAD.bears)) / (depth + LOAD.telling);
}

/** Sections take their turns on different ticks. `force` multiplies the strain. */
export function bearTheCrowd(world: World, { sections }: Siege, force: number): void {
  const section = sections.at(world.tick % ticksIn(SOUNDING.seconds));
  if (!section) return;
  let depths = 0;
  for (const aside of SOUNDING.columns) depths += soundColumn(world, section, aside);
  section.depth = depths / SOUNDING.columns.length;
  const strain = strainRateAt(section.depth) * force * SOUNDING.seconds;
  if (strain > 0 && !isBreached(section)) strainSection(world, section, strain, 'weight');
}

/** Pieces give a little, so a body caught between the crowd and a troop can be squeezed through. This puts it back. */
export function sealRing({ world, sector }: Run, { sections }: Siege): void {
  const { x, y, previousX, previousY, passes } = world.bodies;
  const { space } = world.physics;
  const { core } = sector.map;
  for (let bearing = 0; bearing < COMPASS.length; bearing++) {
    const section = sections[bearing];
    if (isBreached(section)) continue;
    for (let left = space.find(section.x, section.y, TO_TOWER, Layer.Swarm); left > 0; left--) {
      const index = space.found[left - 1];
      const hasCrossed =
        magnitude(x[index] - core.x, y[index] - core.y) < WALL_RADIUS &&
        magnitude(previousX[index] - core.x, previousY[index] - core.y) >= WALL_RADIUS;
      if (hasCrossed && (passes[index] & Layer.Parapet) === 0)
        world.bodies.place(index, previousX[index], previousY[index]);
    }
  }
}

/** A breach in the ring can be rebuilt, but a pilot's barricade is gone once it has burst. */
export function clearRubble({ sections }: Siege): void {
  removeWhere(sections, (section) => section.bearing === NONE && isBreached(section));
}

/** Lets what the pilots hold or have thrown go over the wall, until it has landed. */
export function loftLoads(world: World, siege: Siege): void {
  const { passes } = world.bodies;
  for (const index of livingIndices(world, siege.lofted)) passes[index] &= ~Layer.Parapet;
  siege.lofted = world.players.flatMap(({ ship: { grip } }) => grip.load.concat(grip.thrown?.load ?? []));
  for (const index of livingIndices(world, siege.lofted)) passes[index] |= Layer.Parapet;
}
