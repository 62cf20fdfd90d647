// What a pilot does for a partner: keeps company, helps to heave, and carries a wreck to be mended.
import type { Command } from '../sim';
import {
  type Arena,
  clamp,
  distanceBetween,
  heavyInReachOf,
  isFresh,
  isHeld,
  leashOf,
  MENDING,
  mendersAt,
  NONE,
  partnerOf,
  type Player,
  type Point,
  positionOf,
  type Run,
  shipIndex,
  unit,
  type World,
} from '../sim/read';
import type { Post } from './plans';
import type { Sight } from './sight';

export interface PartnerSight {
  /** The first pilot leads, so only the second is told where the other is, and how far from there it can go. */
  leader: (Point & { leash: Arena }) | null;
  wreck: (Point & { isHeld: boolean; isMending: boolean; help: Point }) | null;
  /** What the partner has just gripped, and cannot lift alone. */
  heavy: Point | null;
  isHeaving: boolean;
}

/** A follower keeps within this share of the leash, so that its leader is never held back. */
const COMPANY = 0.5;
/** It takes no post nearer to its leader than this, or the two ships would be hard to tell apart. */
const ELBOW_ROOM = 20;
/** It grips a wreck from this near. */
const LIFTING_RANGE = 18;
/** It lets go of what it heaves when the charge has drained to this. */
const HEAVE_UNTIL = 0.25;

/** The nearest place at which a wreck would be mended. */
function nearestHelp({ world, sector }: Run, from: Point): Point {
  const troops = [...world.troops.values()]
    .filter(({ team }) => team === 'ally')
    .map(({ body }) => positionOf(world, world.bodies.indexOf(body)));
  const isInCompany = (troop: Point): boolean =>
    troops.filter((other) => distanceBetween(troop, other) < MENDING.range / 2).length >= MENDING.troops;
  return [sector.map.core, ...troops.filter(isInCompany)].reduce((one, other) =>
    distanceBetween(other, from) < distanceBetween(one, from) ? other : one,
  );
}

function lookAtWreck(run: Run, { wreck }: Player): PartnerSight['wreck'] {
  if (!wreck) return null;
  const { world } = run;
  const index = world.bodies.indexOf(wreck.body);
  const at = positionOf(world, index);
  const isMending = wreck.wasLifted && mendersAt(world, at).length > 0;
  return { ...at, isHeld: isHeld(world, index), isMending, help: nearestHelp(run, at) };
}

function heavyHeldBy(world: World, partner: Player): Point | null {
  const heavy = isFresh(partner) ? heavyInReachOf(world, partner).at(0) : undefined;
  return heavy === undefined ? null : positionOf(world, heavy);
}

export function lookAtPartner(run: Run, player: Player): PartnerSight | null {
  const { world } = run;
  const partner = partnerOf(world, player);
  if (!partner) return null;
  const ship = shipIndex(world, partner);
  const follows = ship !== NONE && partner.seat < player.seat;
  return {
    leader: follows ? { ...positionOf(world, ship), leash: leashOf(run) } : null,
    wreck: lookAtWreck(run, partner),
    heavy: ship === NONE ? null : heavyHeldBy(world, partner),
    isHeaving: player.ship.grip.heaved !== NONE,
  };
}

/** Where to be instead of `post`, for the partner's sake. */
export function withPartner({ partner, ship }: Sight, post: Post): Post {
  // A wreck in its grip goes where it goes, so it keeps up with the menders until they have done.
  if (partner?.wreck && (partner.wreck.isHeld || !partner.wreck.isMending)) {
    const { x, y } = partner.wreck.isHeld ? partner.wreck.help : partner.wreck;
    return { x, y };
  }
  if (!partner?.leader) return post;
  const { x, y, leash } = partner.leader;
  if (distanceBetween(post, partner.leader) < ELBOW_ROOM) {
    const aside = unit(ship.x - x, ship.y - y);
    return { ...post, x: x + aside.x * ELBOW_ROOM, y: y + aside.y * ELBOW_ROOM };
  }
  return {
    ...post,
    x: clamp(post.x, x - leash.width * COMPANY, x + leash.width * COMPANY),
    y: clamp(post.y, y - leash.height * COMPANY, y + leash.height * COMPANY),
  };
}

/** How to work the grip for the partner's sake, or null to use it as if alone. */
export function gripForPartner({ partner, ship, grip }: Sight): Partial<Command> | null {
  const gripAt = ({ x, y }: Point, grab = true): Partial<Command> => {
    const aim = unit(x - ship.x, y - ship.y);
    return { grab, aimX: aim.x, aimY: aim.y, rally: false };
  };
  if (!partner) return null;
  const { wreck, heavy } = partner;
  if (partner.isHeaving) return { grab: grip.charge > HEAVE_UNTIL };
  if (heavy && grip.charge === 1 && distanceBetween(heavy, ship) < 3 * LIFTING_RANGE) return gripAt(heavy);
  if (!wreck) return null;
  if (wreck.isHeld) return gripAt(wreck.help);
  // It keeps the charge for the wreck, and drops anything else.
  const canLift = !wreck.isMending && distanceBetween(wreck, ship) < LIFTING_RANGE;
  return canLift && (grip.isOn ? grip.fullness === 0 : grip.charge === 1) ? gripAt(wreck) : { grab: false };
}
