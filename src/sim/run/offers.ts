// Deals the cards of a level-up.
import { byId } from '../state/content';
import type { Hand, Offer, Run } from '../state/run';
import type { Build } from '../state/world';

const CARDS = 3;
/** The pilot's level at which each weapon slot opens, and the level at which a weapon comes into it. */
const SLOTS = [
  { opens: 1, level: 1 },
  { opens: 1, level: 1 },
  { opens: 5, level: 1 },
  { opens: 11, level: 3 },
];
const LEVELS_PER_CARD = 2;

/** How likely each sort of card is. What the pilot has begun comes up more, so that builds come together. */
const WEIGHT = {
  heldWeapon: 7,
  newWeapon: 2.5,
  heldUpgrade: 1.8,
  newUpgrade: 1,
  evolutionKey: 4,
  rare: 0.12,
};

interface Candidate {
  offer: Offer;
  weight: number;
  rare: boolean;
}

function weaponCandidates({ content, options, level: pilotLevel }: Run, build: Build): Candidate[] {
  const slot = SLOTS.at(build.weapons.length);
  return content.weapons.flatMap(({ id, levels, evolution }): Candidate[] => {
    const level = build.weapons.find((held) => held.id === id)?.level ?? 0;
    if (level === levels.length && build.upgrades[evolution.needs] > 0) {
      return [{ offer: { type: 'evolution', id, rank: level + 1 }, weight: WEIGHT.heldWeapon, rare: true }];
    }
    const hasRoom = slot && pilotLevel >= slot.opens && options.weapons.includes(id);
    const rank = level > 0 ? Math.min(levels.length, level + LEVELS_PER_CARD) : hasRoom ? slot.level : 0;
    const weight = level > 0 ? WEIGHT.heldWeapon : WEIGHT.newWeapon;
    return rank > level ? [{ offer: { type: 'weapon', id, rank, from: level }, weight, rare: false }] : [];
  });
}

function upgradeCandidates({ content }: Run, build: Build): Candidate[] {
  const keys = build.weapons.map(({ id }) => byId(content.weapons, id).evolution.needs);
  return content.upgrades.flatMap(({ id, ranks, rare }): Candidate[] => {
    const held = build.upgrades[id] ?? 0;
    const usual = rare ? WEIGHT.rare : held > 0 ? WEIGHT.heldUpgrade : WEIGHT.newUpgrade;
    const weight = held === 0 && keys.includes(id) ? WEIGHT.evolutionKey : usual;
    return held < ranks ? [{ offer: { type: 'upgrade', id, rank: held + 1 }, weight, rare }] : [];
  });
}

/** Deals three different cards, none of them among `refused` while there are others to deal. */
export function dealOffers(run: Run, { type, seat }: Hand, refused: readonly Offer[] = []): Offer[] {
  const { build } = run.world.players[seat];
  const deck = [...weaponCandidates(run, build), ...upgradeCandidates(run, build)];
  const offers: Offer[] = [];
  const isFresh = ({ offer }: Candidate): boolean => !refused.some((each) => each.id === offer.id);
  const draw = (most: number, wanted: (candidate: Candidate) => boolean): void => {
    for (let drawn = 0; drawn < most && offers.length < CARDS; drawn++) {
      const pile = deck.filter((candidate) => !offers.includes(candidate.offer) && wanted(candidate));
      if (pile.length > 0) offers.push(run.draws.pickWeighted(pile, ({ weight }) => weight).offer);
    }
  };
  draw(1, ({ offer }) => offer.type === 'evolution');
  if (type === 'rare') draw(CARDS, (candidate) => candidate.rare && isFresh(candidate));
  // A hand always has a weapon in it if it can, and a new one for a ship that has only its first.
  const wantsSecondWeapon = build.weapons.length === 1;
  draw(
    1,
    (card) => card.offer.type === 'weapon' && isFresh(card) && (card.offer.from === 0 || !wantsSecondWeapon),
  );
  draw(CARDS, isFresh);
  draw(CARDS, () => true);
  if (offers.length < CARDS) offers.push({ type: 'repair', id: 'repair', rank: 1 });
  return offers;
}
