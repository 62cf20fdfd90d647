// Hooks that put the guns' recoil to work. It is counted in muzzle force, so light guns fill a charge by firing often.
import { along, dot, magnitude, opposite, type Point, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour, behaviourOf } from '../../state/behaviour';
import { headingOf, positionOf, shipIndex, velocityOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { Volley, WeaponNumbers } from '../../state/weapons';
import type { World } from '../../state/world';
import { shield } from '../../systems/combat/damage';
import { knock } from '../../systems/combat/knockback';
import { TICK_SECONDS } from '../../time';
import { slugs } from '../weapons/rail';
import { type Burst, burst, type Cooldown, isOwnWeapon, RESTED, takeTurn, whileFlying } from './common';
import { burstInCone, type Cone, looseInSight, showArc, showPull } from './forces';
import { type Front, sendFront } from './fronts';

interface Charged {
  fullCharge: number;
}

/** An effect that stores every volley's recoil, and spends each `fullCharge` of it with the next aimed one. */
function onFullCharge(
  { fullCharge }: Charged,
  spend: (world: World, volley: Volley, ship: number) => void,
): PlayerEffect<{ charge: number }> {
  return {
    memory: { charge: 0 },
    volley(world, volley, { player, memory }) {
      memory.charge += volley.muzzleForce;
      if (memory.charge < fullCharge || volley.cause !== player.ship.weapons[0].id) return;
      memory.charge = Math.min(fullCharge, memory.charge - fullCharge);
      spend(world, volley, shipIndex(world, player));
    },
  };
}

const SLUGS = slugs();

export const recoilCharges = behaviour(
  'recoilCharges',
  (numbers: Charged & { cause: string; slug: WeaponNumbers }) =>
    onFullCharge(numbers, (world, volley) => {
      const { cause, slug } = numbers;
      const { stats } = volley.player;
      const size = { damage: slug.damage * stats.damage, area: slug.area * stats.area };
      behaviourOf(SLUGS).fire(world, { ...volley, ...slug, ...size, cause, behaviour: SLUGS });
    }),
);

export const recoilVents = behaviour('recoilVents', (numbers: Charged & Cone) =>
  onFullCharge(numbers, (world, { player, origin, direction }) => {
    burstInCone(world, player, origin, opposite(direction), numbers);
  }),
);

/** Each charge adds `points` to the ship's shield, up to `most`. */
export const recoilShields = behaviour(
  'recoilShields',
  (numbers: Charged & Record<'points' | 'most', number>) =>
    onFullCharge(numbers, (world, { player, origin }, ship) => {
      const held = world.shields.get(player.ship.body) ?? 0;
      if (held >= numbers.most) return;
      shield(world, ship, Math.min(numbers.most, held + numbers.points));
      showPull(world, { ...origin, radius: 4 * world.bodies.radius[ship] });
    }),
);

/** Cancels a volley's push on the ship. Its muzzle force stays, for the cards that store it. */
export function groundRecoil(world: World, volley: Volley): void {
  if (volley.isGrounded) return;
  volley.isGrounded = true;
  const { x, y } = volley.direction;
  const force = volley.muzzleForce * world.tuning.RECOIL_SHARE;
  applyForce(world.bodies, shipIndex(world, volley.player), x * force, y * force);
}

/** The ground takes the recoil in the ship's place, and quakes with each charge of it. */
export const recoilQuakes = behaviour(
  'recoilQuakes',
  (numbers: Charged & Burst): PlayerEffect<{ charge: number }> => {
    const quakes = onFullCharge(numbers, (world, { player, origin }) =>
      burst(world, player, origin, numbers),
    );
    return {
      ...quakes,
      volley(world, volley, self) {
        // A ship with no engine has only its recoil to move by.
        if (self.player.stats.thrust > 0) groundRecoil(world, volley);
        quakes.volley?.(world, volley, self);
      },
    };
  },
);

/** Each charge leaves as a front, and kicks the ship back with the force `kick`. */
export const recoilThunders = behaviour('recoilThunders', (numbers: Charged & Front & { kick: number }) =>
  onFullCharge(numbers, (world, { player, origin, direction }, ship) => {
    sendFront(world, player, origin, direction, numbers);
    burst(world, player, origin, numbers);
    knock(world, ship, opposite(direction), numbers.kick);
  }),
);

/** A ship that goes backwards faster than `slowest` bursts through what is behind it. */
export const sternRams = behaviour(
  'sternRams',
  (numbers: Cone & Record<'slowest' | 'restSeconds', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    tick: whileFlying((world, ship, { player, memory }) => {
      const velocity = velocityOf(world, ship);
      const aim = headingOf(world, ship);
      if (-dot(velocity, aim) < numbers.slowest) return;
      const at = positionOf(world, ship);
      const course = unit(velocity.x, velocity.y);
      const half = numbers.radius / 2;
      const astern = along(at, course, half);
      if (looseInSight(world, astern, half).length > 0 && takeTurn(world, memory, numbers.restSeconds))
        burstInCone(world, player, at, course, numbers);
    }),
  }),
);

/** The share of the way to the ship's velocity that its drift goes in a second. */
const DRIFT_RATE = 2;

/** When the ship turns back on a drift faster than `slowest`, the momentum that it sheds goes on without it. */
export const reversalsLash = behaviour(
  'reversalsLash',
  (
    numbers: Front & Record<'slowest' | 'restSeconds', number>,
  ): PlayerEffect<Cooldown & { drift: Point }> => ({
    memory: { ...RESTED, drift: { x: 0, y: 0 } },
    tick: whileFlying((world, ship, { player, memory }) => {
      const { drift } = memory;
      const { x, y } = velocityOf(world, ship);
      drift.x += (x - drift.x) * DRIFT_RATE * TICK_SECONDS;
      drift.y += (y - drift.y) * DRIFT_RATE * TICK_SECONDS;
      const hasReversed = x * drift.x + y * drift.y < 0 && magnitude(drift.x, drift.y) > numbers.slowest;
      if (hasReversed && takeTurn(world, memory, numbers.restSeconds))
        sendFront(world, player, positionOf(world, ship), unit(drift.x, drift.y), numbers);
    }),
  }),
);

/** The next body of a file is looked for this far on, and within this of there. */
const FILE = { step: 4, slack: 1.5 };

/** A hit runs down a packed file, for at most `depth` bodies, and bursts at the last. */
export const hitsCarry = behaviour(
  'hitsCarry',
  (numbers: Burst & Record<'depth' | 'restSeconds', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    on: {
      hit(world, hit, { player, memory }) {
        if (hit.layer !== Layer.Swarm || world.tick < memory.readyTick || !isOwnWeapon(player, hit)) return;
        const { direction } = hit;
        const spared = [hit.body];
        let last = NONE;
        while (spared.length <= numbers.depth) {
          const onwards = along(last === NONE ? hit : positionOf(world, last), direction, FILE.step);
          const next = nearestTarget(world, onwards, { range: FILE.slack, layers: Layer.Swarm, spared });
          if (next === NONE) break;
          spared.push(world.bodies.handle[(last = next)]);
        }
        if (last === NONE) return;
        takeTurn(world, memory, numbers.restSeconds);
        showArc(world, hit, last);
        burst(world, player, positionOf(world, last), numbers);
      },
    },
  }),
);
