// Digests of the state, for telling whether two runs are the same bit for bit.
import { Digest } from '../math/hash';
import type { Run } from './run';
import type { World } from './world';

function digestOf(world: World): Digest {
  const digest = new Digest();
  const { bodies, ship } = world;
  digest.addAll([world.tick, ...world.random.state()]);
  const motion = [
    bodies.x,
    bodies.y,
    bodies.velocityX,
    bodies.velocityY,
    bodies.accelerationX,
    bodies.accelerationY,
  ];
  const standing = [bodies.serial, bodies.kind, bodies.mass, bodies.health, bodies.stagger];
  for (const column of [...motion, bodies.headingX, bodies.headingY, ...standing]) {
    digest.addAll(column.subarray(0, bodies.count));
  }
  for (const troop of world.troops.values())
    digest.addAll([troop.subPath, troop.targetSerial, troop.reloadTicks]);
  for (const actor of world.actors) digest.addAll([actor.timer, actor.beat, actor.phase]);
  for (const shot of world.shots)
    digest.addAll([shot.x, shot.y, shot.velocityX, shot.velocityY, shot.damage]);
  for (const orb of world.orbs) digest.addAll([orb.x, orb.y, orb.experience]);
  digest.addAll(world.shields.values());
  if (ship) {
    digest.addAll([ship.dashTicks, ship.rechargeTicks, ship.graceTicks]);
    digest.addAll(ship.weapons.map((mount) => mount.reloadTicks));
  }
  return digest;
}

export function hashWorld(world: World): string {
  return digestOf(world).toString();
}

export function hashRun(run: Run): string {
  const digest = digestOf(run.world);
  const { sector } = run;
  digest.addAll([run.ticks, run.level, run.experience, run.score, run.rerolls, ...run.draws.state()]);
  digest.addAll([sector.index, sector.supply, sector.enemySupply]);
  return digest.toString();
}
