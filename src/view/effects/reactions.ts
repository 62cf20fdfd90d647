// What each of the simulation's events looks like.
import {
  along,
  EARSHOT,
  type EventOf,
  type EventType,
  FULL_TURN,
  type GameEvent,
  Layer,
  opposite,
  type Point,
  SOLID_FEATURES,
  type Subject,
} from '../../sim/read';
import { TEAM_COLOUR, type Glow } from '../sprites/colours';
import { angleOf } from '../sprites/pen';
import type { Effects } from './effects';
import { DEBRIS, explodeHugely, explode, STILL } from './explosions';
import { showBreach, showBreakerBlow, showBreakerDown, showWallBuilt, showWallStrain } from './flood';
import { showFlourish } from './flourishes';
import {
  showBombStruck,
  showBrood,
  showMilestone,
  showOverflow,
  showRaid,
  showWallBurst,
} from './objectives';
import { showCrack, showFall, showCollapse } from './terrain';

/** `ship` is where the ship is, for events that have no place of their own. */
type Reaction<Type extends EventType> = (effects: Effects, event: EventOf<Type>, ship: Point | null) => void;

/** The muzzle force at which a shot has its largest flash and kick. */
const HEAVIEST_SHOT = 43_000;
const LONGEST_CHAIN = 14;
/** The health regained at which a cross is at its largest. */
const GREATEST_MENDING = 30;
/** A larger body than this teleports with a larger flash. */
const BLINK_RADIUS = 3;
const RISING: Point = { x: 0, y: -9 };
const BLAST_COLOURS = { ship: 'violet', ally: 'cyan', enemy: 'amber', slam: 'magenta' } as const;

function colourOf({ layer, team }: Subject): Glow {
  return layer & (Layer.Swarm | Layer.Boss) ? 'magenta' : TEAM_COLOUR[team];
}

const REACTIONS: { [Type in EventType]?: Reaction<Type> } = {
  fire: (effects, event) => {
    const { direction } = event;
    const muzzle = along(event, direction, event.radius + 1);
    const angle = angleOf(direction);
    if (event.layer !== Layer.Ship) {
      const size = 0.3 + event.radius * 0.03;
      effects.emitIfRoom(`glow-${colourOf(event)}`, muzzle, { life: 0.14, from: size, to: size / 2 });
      effects.sparks(colourOf(event), muzzle, { count: 2, speed: 40, direction, spread: 0.3, size: 0.7 });
      return;
    }
    if (event.force === 0) return;
    const weight = Math.min(1, Math.sqrt(event.force / HEAVIEST_SHOT));
    const flashPlace = along(muzzle, direction, 2);
    effects.emit('muzzle', flashPlace, {
      life: 0.08 + 0.08 * weight,
      from: 0.7 + 0.9 * weight,
      to: 0.5,
      angle,
    });
    effects.emit('glow-violet', flashPlace, {
      life: 0.14 + 0.1 * weight,
      from: 0.5 + 0.7 * weight,
      to: 0.3,
      alpha: 0.8,
    });
    effects.sparks('violet', muzzle, { count: 8 * weight, speed: 110, direction, spread: 0.45 });
    effects.shake.kick(direction, -1.3 * weight * weight);
  },
  melee: (effects, event) => {
    const tip = along(event, event.direction, event.radius + 6);
    const angle = angleOf(event.direction);
    effects.emitIfRoom(`spark-${colourOf(event)}`, tip, { life: 0.14, from: 2.2, to: 1.2, angle });
  },
  hit: (effects, event) => {
    if (event.layer & SOLID_FEATURES) return showCrack(effects, event);
    const { direction, radius } = event;
    const wound = along(event, direction, -radius * 0.8);
    const count = Math.min(5, 1.5 + event.damage / 10);
    effects.sparks(colourOf(event), wound, {
      count,
      speed: 70,
      direction: radius > 5 ? opposite(direction) : direction,
    });
    if (event.by === 'ship')
      effects.emitIfRoom('slam', wound, {
        life: 0.1,
        from: 0.42,
        to: 0.15,
        angle: effects.random.next() * FULL_TURN,
      });
    if (event.layer === Layer.EnemyTroop && event.by === 'ally' && event.cause === 'charge')
      explode(effects, 'amber', event, radius * 3);
    if (event.by === 'ship' && event.layer === Layer.Swarm) effects.ripple(wound, 0);
    if (event.layer !== Layer.Ship || event.lost === 0) return;
    effects.flashScreen('harm', 0.45);
    effects.shake.add(0.5, 0.75);
    effects.shake.kick(direction, 1.5);
  },
  fall: showFall,

  death: (effects, event) => {
    if (event.cause === 'pit') return;
    if (event.layer & (SOLID_FEATURES | Layer.Parapet)) return showCollapse(effects, event);
    const { radius, direction } = event;
    const colour = colourOf(event);
    if (event.layer & (Layer.Boss | Layer.Core | Layer.Ship)) {
      const hull = event.layer === Layer.Ship ? `ship-${event.kind}` : event.kind;
      effects.emit(hull, event, { life: 0.8, from: 1.1, to: 0.3, spin: 5 });
      return explodeHugely(effects, colour, event, Math.max(7, radius));
    }
    if (event.layer & (Layer.Pylon | Layer.Gate)) return;
    // First, so that it is the last to be thinned: many of these together light up a hole in the crowd.
    effects.emitIfRoom(`glow-${colour}`, event, {
      life: 0.5,
      from: radius * 0.3,
      to: radius * 0.6,
      alpha: 0.5,
    });
    effects.debris(DEBRIS[colour], event, event.velocity, { count: radius * 2.2, speed: 24 });
    effects.sparks(colour, event, { count: radius * 2, speed: 75, direction, spread: 0.9 });
    if (radius > 2) effects.emitIfRoom(`ring-${colour}`, event, { life: 0.35, from: 0.1, to: radius * 0.14 });
    if (event.elite) explode(effects, 'amber', event, radius * 5);
    effects.jolt(event, radius * 0.02, 0.3);
  },
  deflect: (effects, event) => {
    const direction = opposite(event.direction);
    const colour = event.from === 'pylon' ? 'amber' : event.from === 'shield' ? 'cyan' : 'white';
    effects.sparks(colour, event, { count: 4, speed: 70, direction, spread: 1.1 });
    if (event.from === 'rock') return;
    effects.emitIfRoom(`ring-${colour}`, event, { life: 0.25, from: 0.05, to: 0.2 });
    effects.sparks('violet', event, { count: 1, speed: 170, direction, spread: 0.7, size: 1.8 });
  },
  slam: (effects, event) => {
    const chain = Math.min(1, ++effects.slamChain / LONGEST_CHAIN);
    const size = 0.32 + 0.36 * chain + Math.min(0.15, event.speed / 600);
    effects.emitIfRoom('slam', event, {
      life: 0.14,
      from: size,
      to: size / 3,
      alpha: 0.8,
      angle: effects.random.next() * FULL_TURN,
    });
    effects.emitIfRoom('ring-magenta', event, { life: 0.3, from: 0.06, to: 0.14 + 0.24 * chain });
    effects.sparks('magenta', event, { count: 1 + 2 * chain, speed: 60 + 50 * chain });
    effects.ripple(event, chain);
    effects.jolt(event, 0.04, 0.2 + 0.25 * chain);
  },
  blast: (effects, event) => {
    explode(effects, BLAST_COLOURS[event.by], event, event.radius);
    effects.jolt(event, event.radius * 0.012, event.by === 'ship' ? 0.55 : 0.4);
  },
  flourish: showFlourish,
  heal: (effects, event) => {
    if (event.amount < 1) return;
    const size = 1 + 1.5 * Math.min(1, event.amount / GREATEST_MENDING);
    // Clear of the body, which is drawn over it.
    const above = { x: event.x, y: event.y - event.radius - size };
    effects.emitIfRoom('heal', above, { life: 0.9, from: size, to: 0.7 * size, velocity: RISING });
  },
  teleport: (effects, event) => {
    const size = Math.max(1, event.radius / BLINK_RADIUS);
    effects.emitIfRoom('ring-magenta', event.from, { life: 0.25, from: 0.3 * size, to: 0.02 });
    effects.emitIfRoom('ring-magenta', event, { life: 0.4, from: 0.05, to: 0.4 * size });
    effects.sparks('magenta', event, { count: 8 * size, speed: 50 + 10 * (size - 1) });
  },
  dash: (effects, event) => {
    effects.wave('lime', event, 11, 0.3, 0.7);
    effects.sparks('white', event, {
      count: 12,
      speed: 110,
      direction: opposite(event.direction),
      size: 1.4,
    });
    effects.shake.kick(event.direction, -1.2);
  },
  dashEnd: (effects, event) => effects.wave('lime', event, 9, 0.25, 0.5),
  dashReady: (effects, event) => effects.emit('ring-white', event, { life: 0.25, from: 0.27, to: 0.45 }),
  throw: (effects, event) => {
    const { direction, fullness } = event;
    const muzzle = along(event, direction, event.radius + 4);
    effects.wave('lime', muzzle, 12 + 10 * fullness, 0.3, 0.9);
    effects.sparks('white', muzzle, {
      count: 6 + 10 * fullness,
      speed: 200,
      direction,
      spread: 0.5,
      size: 1.8,
    });
    effects.shake.kick(direction, -3 * fullness);
  },
  throwImpact: (effects, event) => {
    const { direction, fullness } = event;
    effects.flare('white', event, 10 + 14 * fullness, 0.22);
    effects.wave('lime', event, 22 + 34 * fullness, 0.55);
    effects.sparks('white', event, {
      count: 10 + 22 * fullness,
      speed: 260,
      direction,
      spread: 0.9,
      size: 2.4,
      essential: true,
    });
    effects.jolt(event, 0.3 + 0.45 * fullness, 0.8);
    effects.shake.kick(direction, 2.5 * fullness);
  },
  catch: (effects, event) => effects.wave('lime', event, 26, 0.4, 0.9),
  heave: (effects, event) => {
    effects.wave('lime', event, event.radius * 3, 0.4, 0.9);
    effects.jolt(event, 0.4);
  },
  revive: (effects, event) => {
    effects.flare('cyan', event, 16, 0.4);
    effects.wave('cyan', event, 40, 0.7);
  },
  rally: (effects, event) => effects.wave('cyan', event, EARSHOT, 0.5, 0.5),
  rallyRefused: (effects, event) => effects.wave('steel', event, EARSHOT, 0.4, 0.2),
  charge: (effects, event) => {
    const { direction, troops } = event;
    effects.sparks('cyan', event, {
      count: 2 * troops,
      speed: 120,
      direction: opposite(direction),
      spread: 1,
      size: 1.4,
    });
    effects.shake.kick(direction, 1.4);
    effects.jolt(event, 0.3, 0.5);
  },
  orb: (effects, event) =>
    effects.emitIfRoom('glow-green', event, { life: 0.22, from: 0.2, to: 0.45, alpha: 0.7 }),
  rival: (effects, event) => {
    const { act, direction } = event;
    effects.wave('amber', event, act === 'rally' ? EARSHOT : 18, 0.4, 0.7);
    if (act === 'throw' || act === 'charge')
      effects.sparks('amber', event, { count: 14, speed: 180, direction, spread: 0.5, size: 1.8 });
  },
  bossPhase: (effects, event) => {
    explode(effects, 'magenta', event, event.radius * 5);
    effects.debris(DEBRIS.magenta, event, STILL, { count: 20, speed: 70, size: 2.2 });
    effects.jolt(event, 0.7);
  },
  bossBreak: (effects, { at, radius }) => {
    explode(effects, 'magenta', at, radius * 2.5);
    effects.sparks('white', at, { count: 16, speed: 120 });
    effects.debris(DEBRIS.magenta, at, STILL, { count: 14, speed: 80, size: 2.6 });
    effects.jolt(at, 0.6);
  },
  enlist: (effects, event) => {
    effects.wave('cyan', event, 9, 0.4, 0.8);
    effects.sparks('cyan', event, { count: 6, speed: 40 });
  },
  podLand: (effects, event) => {
    const colour = TEAM_COLOUR[event.team];
    effects.wave(colour, event, 42, 0.7, 0.6, 0.08);
    effects.debris(DEBRIS[colour], event, STILL, { count: 10, speed: 55, size: 1.5 });
    effects.jolt(event, event.team === 'ally' ? 0.55 : 0.3, 0.7);
  },
  milestone: showMilestone,
  wallBurst: showWallBurst,
  raid: showRaid,
  bombStruck: showBombStruck,
  overflow: showOverflow,
  brood: showBrood,
  wallStrain: showWallStrain,
  breach: showBreach,
  wallBuilt: showWallBuilt,
  breakerArrive: (effects, event) => effects.wave('magenta', event, 70, 1),
  breakerBlow: showBreakerBlow,
  breakerDown: showBreakerDown,
  bossArrive: (effects, event) => {
    for (const delay of [0, 0.35, 0.7]) effects.wave('magenta', event, 160, 1.4, 1, delay);
    effects.flare('magenta', event, 60, 1.2);
    effects.shake.add(0.8);
  },
  levelUp: (effects, _, ship) => {
    if (ship) effects.wave('green', ship, 26, 0.6, 0.7);
  },
  sectorClear: (effects, _, ship) => {
    if (ship) effects.wave('cyan', ship, 170, 1.6, 1, 0.5);
  },
};

export function react(effects: Effects, event: GameEvent, ship: Point | null): void {
  (REACTIONS[event.type] as Reaction<EventType> | undefined)?.(effects, event, ship);
}
