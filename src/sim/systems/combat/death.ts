import { Firmness, Flag, NONE } from '../../physics/bodies';
import { behaviourOf } from '../../state/behaviour';
import { kindOf, subjectOf } from '../../state/body';
import type { Blow } from '../../state/events';
import { ALLIES, Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { TICK_SECONDS, ticksIn } from '../../time';
import { retireTroop } from '../lanes/engagement';
import { dropOrbs } from './orbs';

/** How long a body that was thrown as it died flies on, and can slam. */
const CORPSE_SECONDS = 0.4;
const LONGEST_CORPSE_TICKS = 255;
const FLIES_ON = Layer.Swarm | Layer.EnemyTroop;

/** Kills a living body at once, whatever its health. */
export function kill(world: World, index: number, blow: Blow & { attacker?: number }): void {
  const { bodies } = world;
  const kind = kindOf(world, index);
  const handle = bodies.handle[index];
  const { by, cause, firer, direction, attacker = NONE } = blow;
  const troop = world.troops.get(handle);
  if (troop) retireTroop(world, troop);
  const structure = world.structures.find((each) => each.body === handle);
  if (structure) structure.fallen = true;

  const velocity = {
    x: bodies.velocityX[index] + bodies.accelerationX[index] * TICK_SECONDS,
    y: bodies.velocityY[index] + bodies.accelerationY[index] * TICK_SECONDS,
  };
  const elite = (bodies.flags[index] & Flag.Elite) !== 0;
  world.raised.push({
    type: 'death',
    ...subjectOf(world, index),
    by,
    cause,
    firer,
    direction,
    velocity,
    elite,
    killer: attacker === NONE ? NONE : bodies.handle[attacker],
  });
  dropOrbs(world, index);
  if ('onDeath' in kind && kind.onDeath) behaviourOf(kind.onDeath)(world, index, cause);
  world.shields.delete(handle);
  becomeCorpse(world, index);
}

/** Takes a body off the field without its dying: no event, no orbs and nothing left to fly on. */
export function vanish(world: World, index: number): void {
  world.bodies.stagger[index] = 0;
  becomeCorpse(world, index);
}

function becomeCorpse(world: World, index: number): void {
  const { bodies } = world;
  const thrown = (bodies.layer[index] & FLIES_ON) !== 0 && bodies.stagger[index] > 0;
  const ticks = thrown ? Math.min(LONGEST_CORPSE_TICKS, ticksIn(CORPSE_SECONDS * world.enemy.corpseTime)) : 0;
  world.corpses.set(bodies.handle[index], world.tick + ticks);
  bodies.health[index] = 0;
  bodies.stagger[index] = ticks;
  bodies.layer[index] = Layer.Corpse;
  bodies.passes[index] = thrown ? ALLIES | Layer.Corpse : ~0;
  bodies.flags[index] = (bodies.flags[index] & Flag.Elite) | Flag.Limp;
  if (bodies.firmness[index] !== Firmness.Fixed) bodies.firmness[index] = Firmness.Ordinary;
}

export function removeTheDead(world: World): void {
  // `forEach`, unlike a loop over the entries, makes no pair for each.
  world.corpses.forEach((tick, handle) => {
    if (tick > world.tick) return;
    world.bodies.remove(world.bodies.indexOf(handle));
    world.corpses.delete(handle);
  });
}
