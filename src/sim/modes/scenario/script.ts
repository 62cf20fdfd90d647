import { type Point, unit } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { headingOf, livingIndex } from '../../state/body';
import { type Command, IDLE } from '../../state/input';
import { LIVING } from '../../state/layers';
import type { World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { kill } from '../../systems/combat/death';
import { launchShot } from '../../systems/combat/shots';
import { joinLane } from '../../systems/lanes/routes';
import { pointAt, type ScenarioInput, type ScriptEntry } from './scenario';

const SHOT_SECONDS = 2;
const CAUSE = 'script';

export function commandFor({
  move = [0, 0],
  aim = [0, 0],
  fire = false,
  dash = false,
  grab = false,
  rally = false,
}: ScenarioInput): Command {
  return { ...IDLE, moveX: move[0], moveY: move[1], aimX: aim[0], aimY: aim[1], fire, dash, grab, rally };
}

function place(world: World, index: number, at: Point): void {
  const { bodies } = world;
  bodies.place(index, at.x, at.y);
  world.physics.walls.keepInArena(index);
  const troop = world.troops.get(bodies.handle[index]);
  if (troop) joinLane(world, troop, troop.lane);
}

/** Acts out script entries, other than their inputs. An entry about a body that has died does nothing. */
export function perform(
  world: World,
  handles: ReadonlyMap<string, Handle>,
  entries: readonly ScriptEntry[],
): void {
  const withBody = (id: string, act: (index: number) => void): void => {
    const index = livingIndex(world, handles.get(id) ?? NONE);
    if (index !== NONE) act(index);
  };
  for (const { force, shot, place: placing, kill: victim } of entries) {
    if (force) withBody(force.on, (index) => applyForce(world.bodies, index, ...force.vector));
    if (placing) withBody(placing.body, (index) => place(world, index, pointAt(placing.at)));
    if (victim !== undefined) {
      withBody(victim, (index) =>
        kill(world, index, { by: 'ally', cause: CAUSE, direction: headingOf(world, index) }),
      );
    }
    if (shot) {
      const { team, speed, damage } = shot;
      const flight = {
        origin: pointAt(shot.at),
        direction: unit(...shot.direction),
        speed,
        seconds: SHOT_SECONDS,
      };
      launchShot(world, { ...flight, look: team, by: team, cause: CAUSE, damage });
    }
  }
  if (entries.some((entry) => entry.place)) world.physics.space.rebuild();
  for (const entry of entries) {
    if (!entry.blast) continue;
    const { at, radius, speed, damage = 0 } = entry.blast;
    blast(world, { at: pointAt(at), radius, speed, damage, by: 'ship', cause: CAUSE, layers: LIVING });
  }
}
