// Hooks that make more of what the ship's weapons hit.
import { directionAt, FULL_TURN, rotate } from '../../math/trigonometry';
import { NONE } from '../../physics/bodies';
import { behaviour, behaviourOf } from '../../state/behaviour';
import { directionFrom, livingIndex, positionOf, speedOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES, Layer } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { Shot, WeaponNumbers } from '../../state/weapons';
import type { Player, World } from '../../state/world';
import { scaleDamage, strike } from '../../systems/combat/damage';
import { launchShot } from '../../systems/combat/shots';
import { fitted } from '../../systems/pilots/weapons';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../time';
import { bolts } from '../weapons/pulse';
import { type Cooldown, isOwnWeapon, RESTED, takeTurn, whileFlying } from './common';
import { showArc, showPull } from './forces';

/** A bonus that comes with every shot is shown this often at most. */
const SHOW_REST_SECONDS = 0.15;
/** How far beyond its hull a bonus is shown on a body. */
const HALO = 4;

interface Splinters {
  cause: string;
  count: number;
  /** Each one's damage, as a share of the full health of the body that it was. */
  share: number;
  spread: number;
  speed: number;
  range: number;
  restSeconds: number;
}

export const killsSplinter = behaviour(
  'killsSplinter',
  ({ cause, count, share, spread, speed, range, restSeconds }: Splinters): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    on: {
      death(world, death, { player, memory }) {
        if (death.layer !== Layer.Swarm || !isOwnWeapon(player, death)) return;
        if (!takeTurn(world, memory, restSeconds)) return;
        const damage = share * world.bodies.maximumHealth[world.bodies.indexOf(death.body)];
        for (let splinter = 0; splinter < count; splinter++) {
          const direction = rotate(death.direction, world.random.between(-spread, spread));
          const seconds = range / speed;
          launchShot(world, {
            look: 'scatter',
            by: 'ship',
            cause,
            origin: death,
            direction,
            speed,
            seconds,
            damage,
          });
        }
      },
    },
  }),
);

/** Weapons deal `gain` more to a body that has been knocked flying. */
export const hitsTheFlying = behaviour(
  'hitsTheFlying',
  ({ gain }: { gain: number }): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    strike(world, blow, { player, memory }) {
      const { stagger, radius } = world.bodies;
      const { victim } = blow;
      if (stagger[victim] === 0 || !isOwnWeapon(player, blow)) return;
      if (speedOf(world, victim) < world.tuning.SLAM_SPEED / 2) return;
      scaleDamage(blow, 1 + gain);
      if (takeTurn(world, memory, SHOW_REST_SECONDS))
        showPull(world, { ...positionOf(world, victim), radius: radius[victim] + HALO });
    },
  }),
);

interface Current {
  cause: string;
  damage: number;
  links: number;
  /** The widest gap, from a body's middle, that it jumps. */
  reach: number;
  restSeconds: number;
}

/** A hit jumps from body to body, for as long as they stand close. */
export const hitsConduct = behaviour(
  'hitsConduct',
  ({ cause, damage, links, reach, restSeconds }: Current): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    on: {
      hit(world, hit, { player, memory }) {
        if (!isOwnWeapon(player, hit) || !takeTurn(world, memory, restSeconds)) return;
        const spared = [hit.body];
        let from = { x: hit.x, y: hit.y };
        while (spared.length <= links) {
          const range = reach + (spared.length === 1 ? hit.radius : 0);
          const victim = nearestTarget(world, from, { range, layers: ENEMIES, spared });
          if (victim === NONE) return;
          spared.push(world.bodies.handle[victim]);
          showArc(world, from, victim);
          const { direction } = hit;
          strike(world, {
            victim,
            damage: damage * player.stats.damage,
            direction,
            knockback: 0,
            by: 'ship',
            cause,
          });
          from = positionOf(world, victim);
        }
      },
    },
  }),
);

/** The index of an allied troop that is fighting a body, or NONE. */
function spotterOf(world: World, victim: number): number {
  const handle = world.bodies.handle[victim];
  for (const [troop, target] of world.engagements) if (target === handle) return livingIndex(world, troop);
  return NONE;
}

/** Weapons deal more to an enemy troop or a boss while an ally is fighting it. */
export const hitsTheEngaged = behaviour(
  'hitsTheEngaged',
  ({ troopGain, bossGain }: Record<'troopGain' | 'bossGain', number>): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    strike(world, blow, { player, memory }) {
      const layer = world.bodies.layer[blow.victim];
      if ((layer & (Layer.EnemyTroop | Layer.Boss)) === 0 || !isOwnWeapon(player, blow)) return;
      const spotter = spotterOf(world, blow.victim);
      if (spotter === NONE) return;
      scaleDamage(blow, 1 + (layer === Layer.Boss ? bossGain : troopGain));
      if (takeTurn(world, memory, SHOW_REST_SECONDS)) showArc(world, positionOf(world, spotter), blow.victim);
    },
  }),
);

interface Ring {
  cause: string;
  turrets: number;
  radius: number;
  radiansPerSecond: number;
  gun: WeaponNumbers;
}

const BOLTS = bolts();
const TURRET = 'gun-ring';
/** A turret closes on its station at this many times its distance a second. */
const STATION_KEEPING = 14;
/** It is renewed in every tick, so it goes when its ship does. */
const TURRET_TICKS = 2;

function turretsOf(world: World, { seat }: Player): Shot[] {
  return world.shots.filter(({ look, memory }) => look === TURRET && memory.seat === seat);
}

function fireTurret(world: World, player: Player, turret: Shot, { cause, gun }: Ring): void {
  const target = nearestTarget(world, turret, { range: gun.range, layers: ENEMIES });
  if (target === NONE) return;
  behaviourOf(BOLTS).fire(world, {
    cause,
    behaviour: BOLTS,
    player,
    ...fitted(world, player, gun),
    origin: { x: turret.x, y: turret.y },
    direction: directionFrom(world, turret, target),
    distance: gun.range,
  });
}

/** Turrets circle the ship, and take turns to fire at whatever is nearest to each. */
export const turretsCircle = behaviour(
  'turretsCircle',
  (ring: Ring): PlayerEffect<Cooldown & { fired: number }> => ({
    memory: { ...RESTED, fired: 0 },
    tick: whileFlying((world, ship, { player, memory }) => {
      const { cause, radius, radiansPerSecond, gun } = ring;
      const origin = positionOf(world, ship);
      const turrets = turretsOf(world, player);
      while (turrets.length < ring.turrets) {
        const atRest = { origin, direction: { x: 1, y: 0 }, speed: 0, seconds: 0, damage: 0, hits: 0 };
        turrets.push(
          launchShot(world, { look: TURRET, by: 'ship', cause, ...atRest, memory: { seat: player.seat } }),
        );
      }
      for (const [place, turret] of turrets.entries()) {
        const spoke = directionAt(
          world.tick * TICK_SECONDS * radiansPerSecond + (FULL_TURN * place) / ring.turrets,
        );
        const reach = world.terrain.sweep({ ...origin, radius: gun.area }, spoke, radius);
        const wantedX = (origin.x + spoke.x * reach - turret.x) * STATION_KEEPING;
        const wantedY = (origin.y + spoke.y * reach - turret.y) * STATION_KEEPING;
        turret.accelerationX = (wantedX - turret.velocityX) * TICKS_PER_SECOND;
        turret.accelerationY = (wantedY - turret.velocityY) * TICKS_PER_SECOND;
        turret.ticksLeft = TURRET_TICKS;
      }
      if (!takeTurn(world, memory, gun.reloadSeconds / player.stats.fireRate)) return;
      const turret = turrets[memory.fired++ % turrets.length];
      // One that has strayed behind a wall would shoot what the wall should shelter.
      const { terrain, standing } = world;
      const line = [origin.x, origin.y, turret.x, turret.y] as const;
      if (terrain.canSee(...line) && standing.barricades.isClear(...line))
        fireTurret(world, player, turret, ring);
    }),
  }),
);
