import { directionTo, face, kindOf, positionOf } from '../body';
import type { Team } from '../layers';
import { NONE } from '../physics/bodies';
import { ticksIn } from '../time';
import type { Behaviour } from '../world';
import { launchShot, recoil } from './shots';
import { telegraph } from './telegraphs';

interface Turret {
  team: Team;
  /** The layers it shoots at, in order of preference. */
  targets: readonly number[];
  range: number;
  damage: number;
  speed: number;
  aimSeconds: number;
  reloadSeconds: number;
}

const WAITING = 0;
const AIMING = 1;
const LINE_WIDTH = 1;

/** A fixed gun that locks its aim, shows the line, and then fires along it. */
export function turret({
  team,
  targets,
  range,
  damage,
  speed,
  aimSeconds,
  reloadSeconds,
}: Turret): Behaviour {
  return (world, actor, index) => {
    if (actor.timer > 0) return;
    const origin = positionOf(world, index);
    if (actor.stage === AIMING) {
      const { id } = kindOf(world, index);
      const shot = { origin, direction: actor.aim, speed, seconds: range / speed, radius: 1 };
      launchShot(world, {
        ...shot,
        look: team,
        by: team,
        cause: id,
        damage: damage * world.bodies.power[index],
      });
      recoil(world, index, id, actor.aim, 0);
      actor.stage = WAITING;
      actor.timer = ticksIn(reloadSeconds - aimSeconds);
      return;
    }
    const target = targets
      .map((layers) => world.physics.space.nearest(origin, range, layers))
      .find((each) => each !== NONE);
    if (target === undefined) return;
    actor.aim = directionTo(world, index, target);
    actor.stage = AIMING;
    actor.timer = ticksIn(aimSeconds);
    face(world, index, actor.aim);
    telegraph(world, index, {
      shape: 'line',
      direction: actor.aim,
      reach: range,
      width: LINE_WIDTH,
      ticks: actor.timer,
    });
  };
}
