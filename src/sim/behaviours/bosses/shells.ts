// Blasts that land on a marked spot some time after they are sent.
import { along, directionBetween, distanceBetween, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { livingIndex, positionOf, velocityOf } from '../../state/body';
import { ALLIES, Layer } from '../../state/layers';
import type { ShotBehaviour } from '../../state/weapons';
import { blast } from '../../systems/combat/blast';
import { launchShot, recoil } from '../../systems/combat/shots';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import { takeAim } from '../enemies/gunfire';
import type { Attack, Timing, Turn } from '../enemies/routine';
import { type Shock, shockOf } from '../enemies/shockwave';

/** A boss's blasts hurt only the player's side, but throw its own about too. */
export const THROWN = ALLIES | Layer.Swarm | Layer.EnemyTroop;

export interface Shell extends Shock {
  fuseSeconds: number;
}

/** Like its mark, a shell comes to nothing if the boss dies first. */
const BURSTS_ON_ITS_MARK = behaviour('burstOnMark', (): ShotBehaviour => ({
  onEnd(world, { cause, memory: { boss, x, y, radius, damage, speed } }) {
    if (livingIndex(world, boss) === NONE) return;
    blast(world, { at: { x, y }, radius, damage, speed, cause, by: 'enemy', layers: THROWN });
  },
}))();

/** Lobs a shell over everything. */
export function lobShell(turn: Turn, shell: Shell, at: Point): void {
  const { world, actor, index } = turn;
  const { radius, fuseSeconds } = shell;
  const { cause, damage, speed } = shockOf(turn, shell);
  const origin = positionOf(world, index);
  // A shot has its first move in the tick of its launch, so it ends one tick short of its length.
  telegraph(world, index, { shape: 'disc', at, reach: radius, ticks: ticksIn(fuseSeconds) - 1 });
  launchShot(world, {
    look: 'enemy-large',
    by: 'enemy',
    cause,
    damage: 0,
    hits: 0,
    origin,
    direction: directionBetween(origin, at),
    speed: distanceBetween(origin, at) / fuseSeconds,
    seconds: fuseSeconds,
    behaviour: BURSTS_ON_ITS_MARK,
    memory: { boss: actor.body, x: at.x, y: at.y, radius, damage, speed },
  });
}

interface Bombardment extends Timing, Shell {
  count: number;
  gapSeconds: number;
  muzzleForce: number;
}

/** Shells fall by turns where the quarry is and where it is going, so it must keep moving, and turning. */
export const bombard = behaviour('bombard', (order: Bombardment): Attack => {
  const gapTicks = ticksIn(order.gapSeconds);
  return {
    ...order,
    actSeconds: (order.count - 1) * order.gapSeconds,
    blind: true,
    warn: takeAim,
    act(turn, elapsedTicks) {
      if (elapsedTicks % gapTicks !== 0) return;
      const { world, index, quarry } = turn;
      const lead = ((elapsedTicks / gapTicks) % 2) * order.fuseSeconds;
      const place = positionOf(world, quarry);
      const velocity = velocityOf(world, quarry);
      lobShell(turn, order, along(place, velocity, lead));
      recoil(world, index, shockOf(turn, order).cause, takeAim(turn), order.muzzleForce);
    },
  };
});
