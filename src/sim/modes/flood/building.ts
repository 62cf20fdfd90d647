// What supply builds where a ship is: a repair if a damaged wall is at hand, and otherwise a new barricade.
import { along, directionBetween, distanceBetween, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { isOpenGround } from '../../run/arrivals';
import { Layer } from '../../state/layers';
import type { Works } from '../../state/modes';
import type { Run } from '../../state/run';
import { blast } from '../../systems/combat/blast';
import { COMPASS, type Section, type Siege } from './siege';
import { isBreached, restore } from './wall';

/** A repair costs its share of `repair`. */
export const PRICES = { repair: 25, rebuild: 35, barricade: 20 };
/** How near a section's middle a ship must be to mend it. */
const MENDING_REACH = 34;
/** Less strain than this is not worth mending. */
export const LEAST_STRAIN = 0.15;
/** It stands this far beyond the ship, and its pieces this far to either side. */
const BARRICADE = { ahead: 7, pieces: [-14, -9.4, -4.7, 0, 4.7, 9.4, 14], room: 4 };
const MOST_BARRICADES = 16;
/** New pieces throw the swarm off their ground. */
const CLEARING = { radius: 26, damage: 30, speed: 70 };

/** The worst of those in reach. */
function damageNear({ sections }: Siege, ship: Point): Section | undefined {
  return sections
    .filter((section) => section.strain >= LEAST_STRAIN && distanceBetween(section, ship) <= MENDING_REACH)
    .sort((one, other) => other.strain - one.strain)
    .at(0);
}

/** It faces away from the Core. */
function barricadeAt({ sector: { map } }: Run, ship: Point): Section {
  const outwards = directionBetween(map.core, ship);
  const middle = along(ship, outwards, BARRICADE.ahead);
  const places = BARRICADE.pieces.map((aside) => along(middle, { x: -outwards.y, y: outwards.x }, aside));
  return { ...middle, outwards, bearing: NONE, places, pieces: [], strain: 0, depth: 0 };
}

function hasRoom({ world }: Run, { sections }: Siege, { places }: Section): boolean {
  const { room } = BARRICADE;
  const isClear = (at: Point): boolean =>
    isOpenGround(world, at, room) && world.physics.space.find(at.x, at.y, 0, Layer.Parapet) === 0;
  return sections.length < COMPASS.length + MOST_BARRICADES && places.every(isClear);
}

export function priceOfMending(section: Section): number {
  return isBreached(section) ? PRICES.rebuild : Math.ceil(PRICES.repair * section.strain);
}

export function quote(run: Run, siege: Siege, ship: Point): Works {
  const damaged = damageNear(siege, ship);
  if (damaged) {
    const job = isBreached(damaged) ? 'rebuild' : 'repair';
    return { job, cost: priceOfMending(damaged), places: damaged.places, hasRoom: true };
  }
  const barricade = barricadeAt(run, ship);
  return {
    job: 'build',
    cost: PRICES.barricade,
    places: barricade.places,
    hasRoom: hasRoom(run, siege, barricade),
  };
}

export function build(run: Run, siege: Siege, ship: Point): void {
  const { world } = run;
  const section = damageNear(siege, ship) ?? barricadeAt(run, ship);
  if (!siege.sections.includes(section)) siege.sections.push(section);
  if (isBreached(section)) blast(world, { ...CLEARING, at: section, by: 'ally', cause: 'pod' });
  restore(world, section);
  world.raised.push({ type: 'wallBuilt', x: section.x, y: section.y, places: section.places });
}
