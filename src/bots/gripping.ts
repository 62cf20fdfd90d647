import {
  type Point,
  type World,
  type Player,
  shipIndex,
  headingOf,
  nearestLoose,
  bestThrowFrom,
  magnitude,
  unit,
} from '../sim/read';

// A pilot's use of the grip: scoop up the nearest of a crowd, swing the ball round, and throw it at the thickest part.

/** What a pilot can tell of its grip from the screen. */
export interface GripSight {
  charge: number;
  isOn: boolean;
  fullness: number;
  /** Where the ship points now. */
  aim: Point;
  /** The way to the nearest thing that it could lift, and how many there are to either hand. */
  source: { direction: Point; count: number } | null;
  target: { direction: Point; worth: number } | null;
}

/** It grips for a target that is worth this many chasers, with this many to lift. */
const WORTHWHILE = { target: 20, source: 14 };
/** It stops filling at this fullness, or when the charge has drained to this. */
const ENOUGH = { fullness: 0.85, charge: 0.72 };
/** It throws once it has pointed this nearly at the target, or when the charge has drained to this. */
const RELEASE = { alignment: 0.96, charge: 0.45 };
/** It carries a load until its mark, which is given from the ship, is this near. */
const CARRY = { range: 55, charge: 0.1 };

export function lookAtGrip(world: World, player: Player): GripSight {
  const { charge, isOn, fullness } = player.ship.grip;
  const ship = shipIndex(world, player);
  const isOfUse = isOn || charge === 1;
  return {
    ...{ charge, isOn, fullness },
    aim: headingOf(world, ship),
    source: isOfUse ? nearestLoose(world, player) : null,
    target: isOfUse ? bestThrowFrom(world, ship) : null,
  };
}

/** Whether to hold the grip and where to aim it, or null to leave the aim to the gun. A load is carried to a `mark`. */
export function grip(
  sight: GripSight,
  thinksOfIt: boolean,
  mark?: Point,
): { grab: boolean; aim: Point } | null {
  const { source, target, aim } = sight;
  if (!sight.isOn) {
    const isWorthwhile =
      source && target && source.count >= WORTHWHILE.source && target.worth >= WORTHWHILE.target;
    return thinksOfIt && isWorthwhile ? { grab: true, aim: source.direction } : null;
  }
  if (source && sight.fullness < ENOUGH.fullness && sight.charge > ENOUGH.charge)
    return { grab: true, aim: source.direction };
  const way = mark ? unit(mark.x, mark.y) : (target?.direction ?? aim);
  const isInRange = !mark || magnitude(mark.x, mark.y) <= CARRY.range;
  const isOnTarget = isInRange && aim.x * way.x + aim.y * way.y >= RELEASE.alignment;
  return { grab: !isOnTarget && sight.charge > (mark ? CARRY : RELEASE).charge, aim: way };
}
