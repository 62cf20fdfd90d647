// Blows are queued wherever they are raised, and all land here.
import { Flag, NONE } from '../../physics/bodies';
import { behaviourOf } from '../../state/behaviour';
import { isDashing, isHeld, kindOf, pilotOf, subjectOf } from '../../state/body';
import { Layer, LIVING } from '../../state/layers';
import type { Strike, World } from '../../state/world';
import { ticksIn } from '../../time';
import { exposure } from '../lanes/orders';
import { kill } from './death';
import { knock } from './knockback';

/** After a blow the ship is safe from damage for this long, though it stays solid. */
const SHIP_GRACE_TICKS = ticksIn(0.8);

type StrikeOrder = Omit<Strike, 'knockback' | 'attacker' | 'firer'> & Partial<Strike>;

/** Queues a blow for the damage phase of this tick. */
export function strike(world: World, order: StrikeOrder): void {
  const { victim, damage, direction, by, cause, knockback = 1, attacker = NONE, firer = NONE } = order;
  if (damage > 0) world.strikes.push({ victim, damage, direction, knockback, by, cause, attacker, firer });
}

/** Scales a blow's damage, and leaves its knockback as it was. */
export function scaleDamage(blow: Strike, factor: number): void {
  blow.damage *= factor;
  blow.knockback /= factor;
}

/** Tops a body's shield up to `points`. */
export function shield(world: World, index: number, points: number): void {
  const handle = world.bodies.handle[index];
  world.shields.set(handle, Math.max(points, world.shields.get(handle) ?? 0));
}

function deflect(world: World, { victim, by, direction }: Strike, from: 'pylon' | 'shield'): void {
  const { x, y, radius } = world.bodies;
  const surface = {
    x: x[victim] - direction.x * radius[victim],
    y: y[victim] - direction.y * radius[victim],
  };
  world.raised.push({ type: 'deflect', ...surface, from, by, direction });
}

function canHarm(world: World, blow: Strike): boolean {
  const { bodies } = world;
  const layer = bodies.layer[blow.victim];
  if (layer === Layer.Ship)
    return !isDashing(world, blow.victim) && pilotOf(world, blow.victim)?.ship.graceTicks === 0;
  // The pilot's own fire and troops would otherwise eat the load.
  if (isHeld(world, blow.victim) && blow.by !== 'enemy') return false;
  if (layer !== Layer.Pylon) return (layer & LIVING & ~Layer.Gate) !== 0;
  const pylon = world.structures.find((structure) => structure.body === bodies.handle[blow.victim]);
  const open = blow.by === 'ally' && !pylon?.shielded;
  if (!open) deflect(world, blow, 'pylon');
  return open;
}

/** Spends the victim's shield on a blow, and returns the damage that gets through. */
function absorb(world: World, blow: Strike, damage: number): number {
  const handle = world.bodies.handle[blow.victim];
  const points = world.shields.get(handle);
  if (points === undefined) return damage;
  if (points > damage) world.shields.set(handle, points - damage);
  else world.shields.delete(handle);
  deflect(world, blow, 'shield');
  return Math.max(0, damage - points);
}

export function landBlow(world: World, blow: Strike): void {
  const { bodies } = world;
  const { victim, by, cause, firer } = blow;
  const layer = bodies.layer[victim];
  const push = world.tuning.KNOCKBACK_PER_DAMAGE;
  // The rest of a blast that has already killed still throws the corpse.
  if (layer === Layer.Corpse)
    return knock(world, victim, blow.direction, blow.damage * push * blow.knockback);
  if (!canHarm(world, blow)) return;

  const pilot = pilotOf(world, victim);
  if (pilot) blow.damage *= pilot.stats.damageTaken;
  if (layer & (Layer.Ship | Layer.Core)) blow.damage *= world.damageShare;
  if (layer === Layer.Pylon) blow.damage *= world.army.pylonDamage;
  blow.damage *= exposure(world, victim, blow.direction);
  const kind = kindOf(world, victim);
  if ('onBlow' in kind && kind.onBlow) behaviourOf(kind.onBlow)(world, blow);
  for (const running of world.effects) behaviourOf(running.ref).strike?.(world, blow, running);
  if (pilot) pilot.ship.graceTicks = Math.max(pilot.ship.graceTicks, SHIP_GRACE_TICKS);
  const { damage, direction } = blow;
  if (damage <= 0) return;

  knock(world, victim, direction, damage * push * blow.knockback);
  const through = absorb(world, blow, damage);
  const lost = bodies.flags[victim] & Flag.Invulnerable ? 0 : Math.min(through, bodies.health[victim]);
  bodies.health[victim] -= lost;
  bodies.hurtTick[victim] = world.tick;
  world.raised.push({ type: 'hit', ...subjectOf(world, victim), by, cause, firer, direction, damage, lost });
  if (bodies.health[victim] <= 0) kill(world, victim, blow);
}
