import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionTo, face, kindOf, positionOf } from '../../state/body';
import type { Mind } from '../../state/kinds';
import type { Team } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import { launchShot, recoil } from '../../systems/combat/shots';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';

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
export const turret = behaviour(
  'turret',
  ({ team, targets, range, damage, speed, aimSeconds, reloadSeconds }: Turret): Mind =>
    (world, actor, index) => {
      if (actor.timer > 0) return;
      const origin = positionOf(world, index);
      if (actor.beat === AIMING) {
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
        actor.beat = WAITING;
        actor.timer = ticksIn(reloadSeconds - aimSeconds);
        return;
      }
      const target = targets
        .map((layers) => nearestTarget(world, origin, { range, layers }))
        .find((each) => each !== NONE);
      if (target === undefined) return;
      actor.aim = directionTo(world, index, target);
      actor.beat = AIMING;
      actor.timer = ticksIn(aimSeconds);
      face(world, index, actor.aim);
      telegraph(world, index, {
        shape: 'line',
        direction: actor.aim,
        reach: range,
        width: LINE_WIDTH,
        ticks: actor.timer,
      });
    },
);
