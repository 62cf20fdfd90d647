// Keystones, two to a family. Each card is written from the numbers that its rules are given.
import { digsIn, slowFireUnderWay } from '../sim/behaviours/keystones/bedrock';
import { gunsOnlyShove, showsCannons } from '../sim/behaviours/keystones/billiards';
import { ridesTheThrow } from '../sim/behaviours/keystones/cannonball';
import { dashHauls } from '../sim/behaviours/keystones/comet';
import { firesToFly, steersByGun } from '../sim/behaviours/keystones/deadStick';
import { firesFromTroops, weakOwnFire } from '../sim/behaviours/keystones/fireControl';
import { gripEats, hullWastes } from '../sim/behaviours/keystones/glutton';
import { dashCostsHull, dashStringsWire } from '../sim/behaviours/keystones/liveWire';
import { deadStayAsWalls, wallsStopShips } from '../sim/behaviours/keystones/ossuary';
import { throwsRecruit } from '../sim/behaviours/keystones/pressGang';
import { blastsHurtFriends, hitsLightFuses } from '../sim/behaviours/keystones/shortFuse';
import { silentWhileGripping, whirlsLoad } from '../sim/behaviours/keystones/sling';
import type { Keystone } from '../sim/read';
import { percent } from './wording';

type Plan = Pick<Keystone, 'name' | 'family' | 'factors' | 'effects' | 'price' | 'knack' | 'uses'> & {
  gift: string;
};

const SLING = { chain: 15, radiansPerSecond: 4.5, damage: 24, speed: 55, hold: 0.5 };
const CANNONBALL = { seconds: 0.5, radius: 34, damage: 44, speed: 70, dashLoss: 0.6 };
const DEAD_STICK = {
  fireRate: 1.75,
  acceleration: 105,
  prow: { slowest: 28, damagePerSpeed: 2.6, throwFactor: 1.7, resistance: 500 },
  trim: 0.6,
};
const BEDROCK = {
  digSeconds: 0.3,
  restSeconds: 0.6,
  fireRate: 1.4,
  radius: 32,
  damage: 18,
  speed: 45,
  loss: 0.3,
};
const PRESS_GANG = { troop: 'lancer', every: 4, most: 40, supplyLoss: 0.6 };
const FIRE_CONTROL = { troops: 3, range: 60, damageShare: 0.45, loss: 0.6 };
const COMET = { reach: 22, most: 30, force: 6000, recharge: 0.5, speedLoss: 0.25 };
const LIVE_WIRE = { most: 3, seconds: 7, overhang: 14, damage: 20, speed: 45, hull: 2 };
const BILLIARDS = { slamDamage: 2, firmShare: 0.5 };
const SHORT_FUSE = {
  fuseSeconds: 1,
  restSeconds: 0.5,
  radius: 13,
  damage: 28,
  speed: 60,
  hull: 5,
  troopShare: 0.2,
};
const GLUTTON = { perSecond: 60, perHull: 10, leaves: 0.3, refill: 0.5, wasting: 1, floorShare: 0.35 };
const OSSUARY = { most: 60, seconds: 8, damage: 4 };

/** The plan is given the id, as the cause of any damage that it deals. */
function keystone(id: string, plan: (cause: string) => Plan): Keystone {
  const { gift, ...rest } = plan(id);
  return { id, ...rest, ranks: 1, rare: true, describe: () => gift };
}

export const KEYSTONES: readonly Keystone[] = [
  keystone('sling', (cause) => ({
    name: 'Sling',
    family: 'grip',
    knack: 'hold',
    gift: `What you grip whirls round the ship, and bowls over all that it meets. The grip lasts ${percent(SLING.hold)} longer.`,
    factors: { gripHold: 1 + SLING.hold },
    effects: [whirlsLoad({ ...SLING, cause })],
    price: { text: 'Every weapon is silent while you grip.', effects: [silentWhileGripping()] },
  })),
  keystone('cannonball', (cause) => ({
    name: 'Cannonball',
    family: 'grip',
    gift: 'What you grip packs round the ship. You fly with the throw, unhurt, and land in a blast.',
    effects: [ridesTheThrow({ ...CANNONBALL, cause })],
    price: {
      text: `Your dash recharges ${percent(CANNONBALL.dashLoss)} slower.`,
      factors: { dashRecharge: 1 - CANNONBALL.dashLoss },
    },
  })),
  keystone('dead-stick', (cause) => ({
    name: 'Dead Stick',
    family: 'recoil',
    knack: 'stand',
    gift: `Your aimed weapon fires ${percent(DEAD_STICK.fireRate - 1)} faster and kicks like a rocket. What you fly into is crushed.`,
    effects: [firesToFly({ ...DEAD_STICK, cause })],
    price: {
      text: 'You have no engine. Steering fires that weapon astern.',
      factors: { thrust: 0 },
      effects: [steersByGun(DEAD_STICK)],
    },
  })),
  keystone('bedrock', (cause) => ({
    name: 'Bedrock',
    family: 'recoil',
    knack: 'stand',
    gift: `Stop steering to dig in. You fire ${percent(BEDROCK.fireRate - 1)} faster, and your recoil becomes quakes that throw back the crowd.`,
    effects: [digsIn({ ...BEDROCK, cause })],
    price: {
      text: `While you steer, you fire ${percent(BEDROCK.loss)} slower.`,
      effects: [slowFireUnderWay(BEDROCK)],
    },
  })),
  keystone('press-gang', () => ({
    name: 'Press Gang',
    family: 'army',
    uses: 'grip',
    gift: `Of every ${PRESS_GANG.every} that a throw kills, one gets up as your Lancer, up to ${PRESS_GANG.most} at once.`,
    effects: [throwsRecruit(PRESS_GANG)],
    price: {
      text: `You gain ${percent(PRESS_GANG.supplyLoss)} less supply.`,
      factors: { supply: 1 - PRESS_GANG.supplyLoss },
    },
  })),
  keystone('fire-control', (cause) => ({
    name: 'Fire Control',
    family: 'army',
    gift: `Your guns also fire from the ${FIRE_CONTROL.troops} troops nearest you, each at ${percent(FIRE_CONTROL.damageShare)} damage.`,
    effects: [firesFromTroops({ ...FIRE_CONTROL, cause })],
    price: {
      text: `The ship’s own fire does ${percent(FIRE_CONTROL.loss)} less damage.`,
      effects: [weakOwnFire(FIRE_CONTROL)],
    },
  })),
  keystone('comet', () => ({
    name: 'Comet',
    family: 'dash',
    knack: 'dash',
    gift: `Your dash hauls along ${COMET.most} enemies and hurls them on. It recharges ${percent(COMET.recharge)} faster.`,
    factors: { dashRecharge: 1 + COMET.recharge },
    effects: [dashHauls(COMET)],
    price: {
      text: `You fly ${percent(COMET.speedLoss)} slower.`,
      factors: { shipSpeed: 1 - COMET.speedLoss },
    },
  })),
  keystone('live-wire', (cause) => ({
    name: 'Live Wire',
    family: 'dash',
    knack: 'dash',
    gift: `Your dash strings a wire for ${LIVE_WIRE.seconds} s, which burns and throws back all that walks into it.`,
    effects: [dashStringsWire({ ...LIVE_WIRE, cause })],
    price: { text: `Each dash costs ${LIVE_WIRE.hull} hull.`, effects: [dashCostsHull(LIVE_WIRE)] },
  })),
  keystone('billiards', () => ({
    name: 'Billiards',
    family: 'guns',
    gift: `Every slam does ×${BILLIARDS.slamDamage} damage.`,
    factors: { slamDamage: BILLIARDS.slamDamage },
    effects: [showsCannons()],
    price: {
      text: `Your weapons only shove. A boss or a fixed sniper takes ${percent(BILLIARDS.firmShare)} of their damage.`,
      effects: [gunsOnlyShove(BILLIARDS)],
    },
  })),
  keystone('short-fuse', (cause) => ({
    name: 'Short Fuse',
    family: 'guns',
    gift: `Your aimed weapon lights what it hits, which blows up ${SHORT_FUSE.fuseSeconds} s later.`,
    effects: [hitsLightFuses({ ...SHORT_FUSE, cause })],
    price: {
      text: `A blast also takes ${SHORT_FUSE.hull} of your hull, and ${percent(SHORT_FUSE.troopShare)} of a troop’s health.`,
      effects: [blastsHurtFriends({ ...SHORT_FUSE, cause })],
    },
  })),
  keystone('glutton', (cause) => ({
    name: 'Glutton',
    family: 'hull',
    uses: 'grip',
    knack: 'hold',
    gift: `Your grip eats ${GLUTTON.perSecond} of the swarm a second, and refills ${percent(GLUTTON.refill)} faster. Every ${GLUTTON.perHull} eaten repair 1 hull.`,
    factors: { gripRefill: 1 + GLUTTON.refill },
    effects: [gripEats({ ...GLUTTON, cause })],
    price: {
      text: `You lose ${GLUTTON.wasting} hull a second, down to ${percent(GLUTTON.floorShare)}.`,
      effects: [hullWastes({ perSecond: GLUTTON.wasting, floorShare: GLUTTON.floorShare })],
    },
  })),
  keystone('ossuary', (cause) => ({
    name: 'Ossuary',
    family: 'hull',
    gift: `The swarm’s dead stay for ${OSSUARY.seconds} s, as barbed walls that dam the rest.`,
    effects: [deadStayAsWalls({ ...OSSUARY, cause })],
    price: { text: 'The walls stop your ship too, unless it dashes.', effects: [wallsStopShips()] },
  })),
];
