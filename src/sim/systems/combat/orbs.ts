// What kills leave behind. Orbs are not bodies: they lie still until the ship draws them in.
import { removeWhere } from '../../lists';
import { magnitude } from '../../math/vector';
import { Flag, NONE } from '../../physics/bodies';
import { kindOf, shipIndex } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Orb, World } from '../../state/world';
import { TICK_SECONDS } from '../../time';
import { ELITE } from '../spawn';

const ATTRACTION_RANGE = 30;
const FIRST_SPEED = 30;
const ATTRACTION = 360;
const TROOP_EXPERIENCE = 3;
const TROOP_SUPPLY_FACTOR = 3;

/** Beyond this many, orbs that lie near each other merge, over wider and wider patches. */
export const MOST_ORBS = 400;
const FIRST_PATCH = 8;
const PATCHES_ACROSS = 1 << 14;

export function dropOrbs(world: World, index: number): void {
  const { bodies } = world;
  const kind = kindOf(world, index);
  const isTroop = bodies.layer[index] === Layer.EnemyTroop;
  const base = isTroop ? TROOP_EXPERIENCE : 'orbs' in kind ? kind.orbs : 0;
  if (base === 0) return;
  const experience = base * (bodies.flags[index] & Flag.Elite ? ELITE.orbs : 1);
  const supply = experience * (isTroop ? TROOP_SUPPLY_FACTOR : 1);
  const x = bodies.x[index];
  const y = bodies.y[index];
  world.orbs.push({ x, y, previousX: x, previousY: y, experience, supply, speed: 0 });
  if (world.orbs.length <= MOST_ORBS) return;
  for (let patch = FIRST_PATCH; world.orbs.length > MOST_ORBS * 0.75; patch *= 2) mergeOrbs(world, patch);
}

function mergeOrbs({ orbs, arena }: World, patch: number): void {
  const keepers = new Map<number, Orb>();
  removeWhere(orbs, (orb) => {
    const key =
      Math.floor((orb.y + arena.height) / patch) * PATCHES_ACROSS + Math.floor((orb.x + arena.width) / patch);
    const keeper = keepers.get(key);
    if (!keeper) keepers.set(key, orb);
    else {
      keeper.experience += orb.experience;
      keeper.supply += orb.supply;
    }
    return keeper !== undefined;
  });
}

/** Sets every orb on the field flying to the ship. */
export function attractEveryOrb(world: World): void {
  for (const orb of world.orbs) orb.speed = Math.max(orb.speed, FIRST_SPEED);
}

export function collectOrbs(world: World): void {
  const ship = shipIndex(world);
  if (ship === NONE) return;
  const { orbs } = world;
  const { x, y } = world.bodies;
  const range = ATTRACTION_RANGE * world.stats.orbRange;
  let kept = 0;
  for (let each = 0; each < orbs.length; each++) {
    const orb = orbs[each];
    const offsetX = x[ship] - orb.x;
    const offsetY = y[ship] - orb.y;
    const isDrawn = orb.speed > 0 || offsetX * offsetX + offsetY * offsetY <= range * range;
    if (isDrawn && drawIn(world, orb, ship)) continue;
    if (kept < each) orbs[kept] = orb;
    kept++;
  }
  if (kept < orbs.length) orbs.length = kept;
}

/** Moves an orb towards the ship, and returns whether it arrived. */
function drawIn({ bodies, events }: World, orb: Orb, ship: number): boolean {
  const offsetX = bodies.x[ship] - orb.x;
  const offsetY = bodies.y[ship] - orb.y;
  orb.speed = Math.max(FIRST_SPEED, orb.speed + ATTRACTION * TICK_SECONDS);
  const distance = magnitude(offsetX, offsetY);
  const move = orb.speed * TICK_SECONDS;
  if (distance <= move + bodies.radius[ship]) {
    events.push({ type: 'orb', x: orb.x, y: orb.y, value: orb.experience, supply: orb.supply });
    return true;
  }
  orb.previousX = orb.x;
  orb.previousY = orb.y;
  orb.x += (offsetX / distance) * move;
  orb.y += (offsetY / distance) * move;
  return false;
}
