// How a chain comes apart. A link that is shot away is only one link fewer. One that is smashed or torn out takes
// with it all that is behind, and the head feels the loss of each.
import { removeWhere } from '../../../lists';
import { Flag, NONE } from '../../../physics/bodies';
import { actorOf, isOpen } from '../../../state/actors';
import { behaviour } from '../../../state/behaviour';
import {
  directionTo,
  discOf,
  headingOf,
  impetusOf,
  livingIndex,
  positionOf,
  subjectOf,
} from '../../../state/body';
import { type Chain, chainOf, linksOf } from '../../../state/chains';
import { isPilotsDoing } from '../../../state/impetus';
import type { BlowAct, DeathAct, Mind, WeakSpot } from '../../../state/kinds';
import { Layer } from '../../../state/layers';
import type { World } from '../../../state/world';
import { blast } from '../../../systems/combat/blast';
import { strike } from '../../../systems/combat/damage';
import { kill } from '../../../systems/combat/death';
import { ticksIn } from '../../../time';
import { dropGuard } from '../guard';

/** The share of its health that the head loses with each link. */
const HARM_PER_LINK = 0.0035;
/** After a cut it grows nothing for this long. */
const SHOCK_TICKS = ticksIn(0.9);
/** A cut of this many links opens the head's guard, for this long. */
const TELLING_LINKS = 5;
const REELING_SECONDS = 1.5;
/** Loose links burst one after another, down to the tail. */
const FUSE = { first: ticksIn(0.2), each: ticksIn(0.05) };
/** One that has been in a grip lasts long enough to be thrown at something. */
const THROWN_FUSE_TICKS = ticksIn(1.2);
const BURST = { radius: 9, speed: 55 };

/** Takes the links from a place onwards off the chain, and lights their fuses. Returns how many there were. */
export function shed(world: World, chain: Chain, from: number): number {
  const loose = chain.links.splice(from);
  removeWhere(world.telegraphs, ({ owner }) => loose.includes(owner));
  for (const actor of world.actors) {
    const order = loose.indexOf(actor.body);
    if (order === NONE) continue;
    const index = world.bodies.indexOf(actor.body);
    actor.memory = null;
    if (index === NONE) continue;
    actor.timer = FUSE.first + order * FUSE.each;
    world.bodies.flags[index] &= ~Flag.Jointed;
    world.bodies.power[index] = 0;
  }
  return loose.length;
}

function wound(world: World, chain: Chain, link: number, lost: number, cause: string): void {
  const victim = livingIndex(world, chain.head);
  if (victim === NONE) return;
  const damage = lost * HARM_PER_LINK * world.bodies.maximumHealth[victim];
  const direction = directionTo(world, link, victim);
  const by = isPilotsDoing(cause) ? 'slam' : 'ship';
  strike(world, { victim, damage, direction, knockback: 0, by, cause });
}

/** One ball smashes several links, which is one break to the eye and ear. */
function reel(world: World, chain: Chain, link: number): void {
  const head = livingIndex(world, chain.head);
  const actor = head === NONE ? undefined : actorOf(world, head);
  if (!actor || isOpen(world, actor)) return;
  dropGuard({ world, actor }, REELING_SECONDS);
  world.raised.push({ type: 'bossBreak', ...subjectOf(world, head), at: positionOf(world, link) });
}

/** Parts a chain in front of a link. */
export function cut(world: World, chain: Chain, link: number, cause: string): void {
  const links = shed(world, chain, chain.links.indexOf(world.bodies.handle[link]));
  chain.buried = 0;
  chain.growTick = world.tick + SHOCK_TICKS;
  if (links >= TELLING_LINKS) reel(world, chain, link);
  wound(world, chain, link, links, cause);
}

/** The mind of a link. The head does the steering, so it has only to tear out when thrown, and to burst when loose. */
export const linked = behaviour('linked', (): Mind => (world, actor, index) => {
  const chain = chainOf(actor);
  if (chain && actor.wasHeld && impetusOf(world, index) === 'throw') cut(world, chain, index, 'throw');
  if (actor.wasHeld) actor.timer = THROWN_FUSE_TICKS;
  if (chain || actor.timer > 0) return;
  const burst = { by: 'slam', cause: 'slam' } as const;
  kill(world, index, { ...burst, direction: headingOf(world, index) });
  blast(world, { ...burst, ...BURST, at: positionOf(world, index), damage: 0, layers: Layer.Swarm });
});

interface Plating {
  /** The share that it takes of any blow but an impact that a pilot set going. */
  share: number;
  /** The share of its health that it loses to each troop that charges into it. */
  charged: number;
}

export const plated = behaviour('plated', ({ share, charged }: Plating): BlowAct => (world, blow) => {
  if (!isPilotsDoing(blow.cause)) blow.damage *= share;
  else if (blow.by === 'ally') blow.damage = charged * world.bodies.maximumHealth[blow.victim];
});

/** The first link that a ball can hit clear of the head, while there are enough behind it to be worth a throw. */
export const neck = behaviour('neck', ({ place }: { place: number }): WeakSpot => (world, actor) => {
  const chain = chainOf(actor);
  const links = chain ? linksOf(world, chain) : [];
  if (links.length <= 2 * place) return null;
  return discOf(world, links[place]);
});

export const breaksItsChain = behaviour('breaksItsChain', (): DeathAct => (world, index, cause) => {
  const chain = chainOf(actorOf(world, index));
  if (chain && isPilotsDoing(cause)) cut(world, chain, index, cause);
  else if (chain) wound(world, chain, index, 1, cause);
});

export const dropsItsChain = behaviour('dropsItsChain', (): DeathAct => (world, index) => {
  const chain = chainOf(actorOf(world, index));
  if (chain) shed(world, chain, 0);
});
