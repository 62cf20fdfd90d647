// Hooks for a pilot who fights beside the troops: their line, their pods and their blows.
import { rotate } from '../../math/trigonometry';
import { distanceBetween, magnitude, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { offsetFrom, positionOf, shipIndex, subjectOf } from '../../state/body';
import { countAllies } from '../../state/census';
import { byId } from '../../state/content';
import type { PlayerEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import type { ShotBehaviour } from '../../state/weapons';
import { blast } from '../../systems/combat/blast';
import { launchShot } from '../../systems/combat/shots';
import { troopsInLine } from '../../systems/lanes/rally';
import { spawnTroop } from '../../systems/spawn';
import { hasGround } from '../../systems/standing';
import { locateOnLane, nearestLane } from '../../terrain/lane';
import { TICK_SECONDS, ticksIn } from '../../time';
import { type Burst, type Cooldown, RESTED, takeTurn } from './common';
import { fling, isLoose, looseInSight, showArc, showCone } from './forces';
import { type Front, sendFront } from './fronts';

const ARC_REST_SECONDS = 0.2;
/** Of the cone that shows a thrust, in radians to either side. */
const THRUST_SPREAD = 0.4;

/** The front rank of a holding line thrusts as one, at whatever is within `reach` before it. */
export const lineThrusts = behaviour(
  'lineThrusts',
  ({
    reach,
    speed,
    restSeconds,
  }: Record<'reach' | 'speed' | 'restSeconds', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    tick(world, { player: { rally }, memory }) {
      if (rally.line?.stage !== 'hold' || !takeTurn(world, memory, restSeconds)) return;
      const { direction } = rally.line;
      for (const { body, order } of troopsInLine(world, rally.line)) {
        if (!order.isInFront) continue;
        const troop = subjectOf(world, world.bodies.indexOf(body));
        const before = looseInSight(world, troop, reach).filter(
          (victim) => offsetFrom(world, victim, troop, direction).ahead > 0,
        );
        if (before.length > 0) showCone(world, troop, direction, { radius: reach, spread: THRUST_SPREAD });
        for (const victim of before) fling(world, victim, direction, speed, 'charge');
      }
    },
  }),
);

/** Each troop within `range` takes `share` off a blow on the ship, for at most `troops` of them. */
export const troopsGuard = behaviour(
  'troopsGuard',
  ({ range, share, troops }: Record<'range' | 'share' | 'troops', number>): PlayerEffect => ({
    strike(world, blow, { player }) {
      if (world.bodies.handle[blow.victim] !== player.ship.body) return;
      const near = world.physics.space.within(positionOf(world, blow.victim), range, Layer.AllyTroop);
      const guards = near.slice(0, troops);
      blow.damage *= 1 - share * guards.length;
      for (const guard of guards) showArc(world, positionOf(world, guard), blow.victim);
    },
  }),
);

/** Troops' blows bowl over the swarm within `range` of the ship, as a charge does. */
export const blowsBowl = behaviour(
  'blowsBowl',
  ({ range, speed }: Record<'range' | 'speed', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    strike(world, { by, victim, direction }, { player, memory }) {
      if (by !== 'ally' || world.bodies.layer[victim] !== Layer.Swarm || !isLoose(world, victim)) return;
      const ship = shipIndex(world, player);
      if (ship === NONE || distanceBetween(positionOf(world, ship), positionOf(world, victim)) > range)
        return;
      fling(world, victim, direction, speed, 'charge');
      if (takeTurn(world, memory, ARC_REST_SECONDS)) showArc(world, positionOf(world, ship), victim);
    },
  }),
);

/** The shock of a pod's landing runs on up its lane. */
export const podsShockLanes = behaviour(
  'podsShockLanes',
  (front: Front & { restSeconds: number }): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    on: {
      podLand(world, pod, { player, memory }) {
        if (pod.team !== 'ally' || !takeTurn(world, memory, front.restSeconds)) return;
        const { tangentX, tangentY } = locateOnLane(nearestLane(world.lanes, pod).lane, pod);
        sendFront(world, player, pod, { x: tangentX, y: tangentY }, front);
      },
    },
  }),
);

interface Landfall extends Burst {
  pods: number;
  /** The id of the troop in each. With `mostTroops` allies on the field, they come down empty. */
  troop: string;
  mostTroops: number;
  /** How far before the line the first and the last come down, and how far to either side, in radians. */
  nearest: number;
  farthest: number;
  spread: number;
}

/** A pod starts this far from where it lands. The first falls for `seconds`, and each of the rest `gap` longer. */
const FALL = { x: -20, y: -55, seconds: 0.4, gap: 0.1 };

const landing = behaviour('landing', ({ troop, mostTroops, ...burst }: Landfall): ShotBehaviour => ({
  onEnd(world, { x, y }) {
    const at = { x, y };
    const { cause, radius, speed } = burst;
    blast(world, {
      at,
      by: 'ally',
      cause,
      radius,
      speed,
      damage: burst.damage * world.army.troopDamage,
      impetus: 'pod',
    });
    const kind = byId(world.content.troops, troop);
    if (!hasGround(world, at, kind.radius) || countAllies(world) >= mostTroops) return;
    const index = spawnTroop(world, kind, 'ally', nearestLane(world.lanes, at).lane, at);
    if (index !== NONE)
      world.raised.push({ type: 'podLand', x, y, team: 'ally', troop, troops: [world.bodies.handle[index]] });
  },
}));

/** Each charge calls pods down on the ground before it, short of any rock or barricade. */
export const chargesCallPods = behaviour('chargesCallPods', (numbers: Landfall): PlayerEffect => ({
  on: {
    charge(world, { x, y, direction }) {
      const { cause, pods, nearest, farthest, spread } = numbers;
      const clearance = byId(world.content.troops, numbers.troop).radius;
      for (let pod = 0; pod < pods; pod++) {
        const way = rotate(direction, world.random.between(spread / 3, spread) * (pod % 2 === 0 ? 1 : -1));
        const wanted = nearest + ((farthest - nearest) * pod) / (pods - 1);
        let run = world.terrain.sweep({ x, y, radius: clearance }, way, wanted);
        while (run > 0 && !world.standing.barricades.isClear(x, y, x + way.x * run, y + way.y * run))
          run -= clearance;
        const ticks = ticksIn(FALL.seconds + FALL.gap * pod);
        launchShot(world, {
          look: 'landfall',
          by: 'ally',
          cause,
          origin: { x: x + way.x * run + FALL.x, y: y + way.y * run + FALL.y },
          direction: unit(-FALL.x, -FALL.y),
          speed: magnitude(FALL.x, FALL.y) / (ticks * TICK_SECONDS),
          seconds: ticks * TICK_SECONDS,
          damage: 0,
          hits: 0,
          behaviour: landing(numbers),
        });
      }
    },
  },
}));
