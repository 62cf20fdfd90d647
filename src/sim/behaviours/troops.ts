// The blows and abilities that troop kinds are made of.
import { behaviour } from '../state/behaviour';
import { directionTo, distanceTo, heal, healthShare, kindOf, positionOf, subjectOf } from '../state/body';
import type { TroopAbility, TroopAttack } from '../state/kinds';
import { HOSTILE_TO, Layer, STRUCTURES, TROOP_LAYER } from '../state/layers';
import { isInSight } from '../state/sight';
import type { Troop, World } from '../state/world';
import { blast } from '../systems/combat/blast';
import { strike } from '../systems/combat/damage';
import { launchShot, recoil } from '../systems/combat/shots';
import { strikingRange } from '../systems/lanes/ranges';
import { ticksIn } from '../time';

function damageOf(world: World, troop: Troop, index: number): number {
  return troop.kind.damage * world.bodies.power[index];
}

/** A blow at the target, which also catches whatever stands within `sweep` of it, at `sweepShare` strength. */
export const meleeBlow = behaviour(
  'meleeBlow',
  ({
    knockback = 1,
    sweep = 0,
    sweepShare = 0,
  }: Partial<Record<'knockback' | 'sweep' | 'sweepShare', number>>): TroopAttack =>
    (world, troop, index, target) => {
      const damage = damageOf(world, troop, index);
      const blow = { knockback, by: troop.team, cause: troop.kind.id, attacker: index };
      const direction = directionTo(world, index, target);
      world.raised.push({ type: 'melee', ...subjectOf(world, index), direction });
      strike(world, { victim: target, damage, direction, ...blow });
      if (sweep === 0) return;
      for (const victim of world.physics.space.within(
        positionOf(world, target),
        sweep,
        HOSTILE_TO[troop.team],
      )) {
        if (victim === target || !isInSight(world, positionOf(world, index), victim)) continue;
        strike(world, {
          victim,
          damage: damage * sweepShare,
          direction: directionTo(world, index, victim),
          ...blow,
        });
      }
    },
);

/** A bullet flies this much farther than its shooter's range. */
const OVERSHOOT = 1.3;

export const bullet = behaviour(
  'bullet',
  ({ speed, muzzleForce }: { speed: number; muzzleForce: number }): TroopAttack =>
    (world, troop, index, target) => {
      const direction = directionTo(world, index, target);
      launchShot(world, {
        look: troop.team,
        by: troop.team,
        cause: troop.kind.id,
        origin: positionOf(world, index),
        direction,
        speed,
        seconds: (strikingRange(troop.kind) * OVERSHOOT) / speed,
        damage: damageOf(world, troop, index),
      });
      recoil(world, index, troop.kind.id, direction, muzzleForce);
    },
);

interface Shelling {
  speed: number;
  muzzleForce: number;
  radius: number;
  knockback: number;
  structureFactor: number;
}

/** A shell that flies over everything and bursts where the target stood. */
export const shell = behaviour(
  'shell',
  ({ speed, muzzleForce, radius, knockback, structureFactor }: Shelling): TroopAttack =>
    (world, troop, index, target) => {
      const direction = directionTo(world, index, target);
      const damage =
        damageOf(world, troop, index) * (world.bodies.layer[target] & STRUCTURES ? structureFactor : 1);
      launchShot(world, {
        by: troop.team,
        cause: troop.kind.id,
        look: troop.team === 'ally' ? 'ally-shell' : 'enemy-large',
        origin: positionOf(world, index),
        direction,
        speed,
        seconds: distanceTo(world, index, target) / speed,
        damage,
        hits: 0,
        blastRadius: radius,
        knockback,
      });
      recoil(world, index, troop.kind.id, direction, muzzleForce);
    },
);

function isDue(world: World, index: number, seconds: number): boolean {
  return (world.tick + world.bodies.serial[index]) % ticksIn(seconds) === 0;
}

/** A troop that has gone unhurt for this long is out of the fight. */
const RESPITE_TICKS = ticksIn(8);

/** The share of its health that a troop can be given in one fight, by however many medics. So every fight ends. */
const MENDABLE_SHARE = 0.6;

function mendingLeft(world: World, patient: number): number {
  const { handle, hurtTick, maximumHealth } = world.bodies;
  const troop = world.troops.get(handle[patient]);
  if (!troop) return Infinity;
  if (world.tick - hurtTick[patient] >= RESPITE_TICKS) troop.mended = 0;
  return maximumHealth[patient] * MENDABLE_SHARE - troop.mended;
}

/** Only the nearest of a kind tends a ship, or a pilot among twenty medics could not die. */
function tendsShip(world: World, { kind }: Troop, index: number, ship: number): boolean {
  const distance = distanceTo(world, index, ship);
  return !world.physics.space
    .within(positionOf(world, ship), distance, Layer.AllyTroop)
    .some((other) => kindOf(world, other) === kind && distanceTo(world, other, ship) < distance);
}

/** Mends the most wounded friend in range, the ship included. Never its own kind, or a pack of them could not die. */
export const mend = behaviour(
  'mend',
  ({
    amount,
    shipAmount,
    range,
    seconds,
  }: Record<'amount' | 'shipAmount' | 'range' | 'seconds', number>): TroopAbility =>
    (world, troop, index) => {
      if (!isDue(world, index, seconds)) return;
      const friends = TROOP_LAYER[troop.team] | (troop.team === 'ally' ? Layer.Ship : 0);
      const [patient] = world.physics.space
        .within(positionOf(world, index), range, friends)
        .filter((friend) => kindOf(world, friend) !== troop.kind && mendingLeft(world, friend) > 0)
        .filter(
          (friend) => world.bodies.layer[friend] !== Layer.Ship || tendsShip(world, troop, index, friend),
        )
        .sort((one, other) => healthShare(world, one) - healthShare(world, other));
      if (patient === undefined) return;
      const { handle, health, power } = world.bodies;
      const mendedTroop = world.troops.get(handle[patient]);
      if (!mendedTroop) return heal(world, patient, shipAmount);
      const before = health[patient];
      heal(world, patient, Math.min(amount * power[index], mendingLeft(world, patient)));
      mendedTroop.mended += health[patient] - before;
    },
);

/** Throws back the swarm that presses on it. */
export const holdTheLine = behaviour(
  'holdTheLine',
  ({
    damage,
    radius,
    speed,
    seconds,
  }: Record<'damage' | 'radius' | 'speed' | 'seconds', number>): TroopAbility =>
    (world, troop, index) => {
      const layers = HOSTILE_TO[troop.team] & Layer.Swarm;
      const power = world.bodies.power[index];
      if (power === 0 || !isDue(world, index, seconds)) return;
      const at = positionOf(world, index);
      if (world.physics.space.find(at.x, at.y, radius, layers) === 0) return;
      blast(world, {
        at,
        radius,
        by: troop.team,
        cause: troop.kind.id,
        damage: damage * power,
        speed,
        layers,
      });
    },
);
