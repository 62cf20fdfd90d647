// Deals the keystones that a boss leaves, and waives their prices.
import { type Content, type Keystone, WAIVED } from '../state/content';
import type { Hand, Offer, Run } from '../state/run';
import type { Build } from '../state/world';

const CARDS = 3;
/** Each rank that a build holds in a family adds this to its keystones' weight of 1. */
const WEIGHT_PER_RANK = 0.4;

export function keystonesIn(content: Content, { upgrades }: Build): Keystone[] {
  return content.keystones.filter(({ id }) => upgrades[id] > 0);
}

export function paysAPrice(content: Content, build: Build): boolean {
  return keystonesIn(content, build).some(({ id }) => build.upgrades[id] < WAIVED);
}

export function waivePrices(content: Content, build: Build): void {
  for (const { id } of keystonesIn(content, build)) build.upgrades[id] = WAIVED;
}

/** A build holds one keystone of a family at most, since two would fight over the same verb. */
function deckFor({ content, options }: Run, build: Build): Keystone[] {
  const taken = keystonesIn(content, build).map(({ family }) => family);
  return content.keystones.filter(
    ({ id, family }) => !taken.includes(family) && (options.keystones?.includes(id) ?? true),
  );
}

/** They come before any other hands, whose cards can then be chosen to suit them. */
export function oweKeystones({ owed, world }: Run): void {
  owed.unshift(...world.players.map(({ seat }): Hand => ({ type: 'rare', seat, keystones: true })));
}

/** Up to three, each of another family, and none of them among `refused` while there are others to deal. */
export function dealKeystones(run: Run, { seat }: Hand, refused: readonly Offer[]): Offer[] {
  const { build } = run.world.players[seat];
  const weightOf = ({ family }: Keystone): number =>
    run.content.upgrades
      .filter((upgrade) => upgrade.family === family)
      .reduce((weight, { id }) => weight + WEIGHT_PER_RANK * (build.upgrades[id] ?? 0), 1);
  const offers: Offer[] = [];
  let deck = deckFor(run, build);
  while (offers.length < CARDS && deck.length > 0) {
    const fresh = deck.filter(({ id }) => !refused.some((offer) => offer.id === id));
    const { id, family } = run.draws.pickWeighted(fresh.length > 0 ? fresh : deck, weightOf);
    offers.push({ type: 'upgrade', id, rank: 1 });
    deck = deck.filter((keystone) => keystone.family !== family);
  }
  return offers;
}
