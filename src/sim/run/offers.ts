// Deals the cards of a level-up.
import type { Hand, Offer, Run } from '../state/run';
import { type Candidate, deckFor, guestFamily, leadingFamily } from './deck';

const CARDS = 3;

/** Deals three different cards, none of them among `refused` while there are others to deal. */
export function dealOffers(run: Run, { type, seat }: Hand, refused: readonly Offer[] = []): Offer[] {
  const player = run.world.players[seat];
  const { build } = player;
  const deck = deckFor(run, build);
  const offers: Offer[] = [];
  const isFresh = ({ offer }: Candidate): boolean => !refused.some((each) => each.id === offer.id);
  const draw = (most: number, wanted: (candidate: Candidate) => boolean): void => {
    for (let drawn = 0; drawn < most && offers.length < CARDS; drawn++) {
      const pile = deck.filter((candidate) => !offers.includes(candidate.offer) && wanted(candidate));
      if (pile.length > 0) offers.push(run.draws.pickWeighted(pile, ({ weight }) => weight).offer);
    }
  };
  draw(1, ({ offer }) => offer.type === 'evolution');
  // So that a family that is begun can be followed, whatever else is in the deck.
  const leading = leadingFamily(run, build);
  if (leading) draw(1, (card) => card.family === leading && isFresh(card) && (card.rare || type !== 'rare'));
  if (type === 'rare') draw(CARDS, (candidate) => candidate.rare && isFresh(candidate));
  // A hand has a weapon or an evolution in it if it can, and a new one for a ship that has only its first.
  const wantsSecondWeapon = build.weapons.length === 1;
  draw(
    offers.some(({ type }) => type === 'evolution') ? 0 : 1,
    (card) => card.offer.type === 'weapon' && isFresh(card) && (card.offer.from === 0 || !wantsSecondWeapon),
  );
  const guest = guestFamily(run, player);
  if (guest && guest !== leading) draw(1, (card) => card.family === guest && isFresh(card));
  const isOfAnotherFamily = ({ family }: Candidate): boolean =>
    !deck.some((dealt) => dealt.family === family && offers.includes(dealt.offer));
  draw(CARDS, (card) => isFresh(card) && isOfAnotherFamily(card));
  draw(CARDS, isFresh);
  draw(CARDS, () => true);
  if (offers.length < CARDS) offers.push({ type: 'repair', id: 'repair', rank: 1 });
  return offers;
}
