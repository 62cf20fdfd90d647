// What kills leave behind. Orbs are not bodies: they lie still until a ship draws them in.
import { removeWhere } from '../../lists';
import { distanceBetween, magnitude } from '../../math/vector';
import { Flag, NONE } from '../../physics/bodies';
import { kindOf, positionOf, shipIndex } from '../../state/body';
import { ELITE } from '../../state/kinds';
import { Layer } from '../../state/layers';
import type { Orb, Player, World } from '../../state/world';
import { TICK_SECONDS } from '../../time';

const ATTRACTION_RANGE = 30;
const FIRST_SPEED = 30;
const ATTRACTION = 360;
const TROOP_EXPERIENCE = 3;
const TROOP_SUPPLY_FACTOR = 3;

/** Beyond this many, orbs that lie near each other merge, over wider and wider patches. */
export const MOST_ORBS = 400;
const ORBS_AFTER_MERGING = 300;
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
  for (let patch = FIRST_PATCH; world.orbs.length > ORBS_AFTER_MERGING; patch *= 2) mergeOrbs(world, patch);
}

function mergeOrbs({ orbs, terrain: { arena } }: World, patch: number): void {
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

/** Sets an orb flying to the nearest ship. */
export function attractOrb(orb: Orb): void {
  orb.speed = Math.max(orb.speed, FIRST_SPEED);
}

export function attractEveryOrb(world: World): void {
  for (const orb of world.orbs) attractOrb(orb);
}

export function collectOrbs(world: World): void {
  const flying = world.players.filter((player) => shipIndex(world, player) !== NONE);
  const places = flying.map((player) => positionOf(world, shipIndex(world, player)));
  if (flying.length === 0) return;
  removeWhere(world.orbs, (orb) => {
    let nearest = 0;
    for (let other = 1; other < places.length; other++) {
      if (distanceBetween(orb, places[other]) < distanceBetween(orb, places[nearest])) nearest = other;
    }
    const offsetX = places[nearest].x - orb.x;
    const offsetY = places[nearest].y - orb.y;
    const range = ATTRACTION_RANGE * flying[nearest].stats.orbRange;
    const isDrawn = orb.speed > 0 || offsetX * offsetX + offsetY * offsetY <= range * range;
    return isDrawn && drawIn(world, orb, flying[nearest]);
  });
}

/** Moves an orb towards a ship, and returns whether it arrived. */
function drawIn(world: World, orb: Orb, player: Player): boolean {
  const { bodies, raised } = world;
  const ship = shipIndex(world, player);
  const offsetX = bodies.x[ship] - orb.x;
  const offsetY = bodies.y[ship] - orb.y;
  orb.speed = Math.max(FIRST_SPEED, orb.speed + ATTRACTION * TICK_SECONDS);
  const distance = magnitude(offsetX, offsetY);
  const move = orb.speed * TICK_SECONDS;
  if (distance <= move + bodies.radius[ship]) {
    raised.push({
      type: 'orb',
      seat: player.seat,
      x: orb.x,
      y: orb.y,
      value: orb.experience,
      supply: orb.supply,
    });
    return true;
  }
  orb.previousX = orb.x;
  orb.previousY = orb.y;
  orb.x += (offsetX / distance) * move;
  orb.y += (offsetY / distance) * move;
  return false;
}
