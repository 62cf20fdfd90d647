// How an expert chooses cards: firepower first, then staying alive.
import type { Offer } from '../sim/read';

const BY_TYPE: Record<Offer['type'], number> = { evolution: 100, weapon: 8, upgrade: 3, repair: 0 };

const FAVOURITES: Readonly<Record<string, number>> = {
  'split-barrel': 10,
  deflector: 9,
  'second-wind': 9,
  nanites: 8.5,
  overclock: 7.5,
  'heavy-rounds': 7.5,
  scavenger: 7,
  volatile: 7,
  plating: 6.5,
  piercing: 6,
  'wide-bore': 5.5,
  'chain-slam': 5,
  'data-siphon': 5,
  magnet: 4.5,
  ballast: 4.5,
  veterans: 4,
  drill: 4,
  'extra-berth': 4,
};

export function bestOffer(offers: readonly Offer[]): number {
  const worth = offers.map(({ type, id }) => FAVOURITES[id] ?? BY_TYPE[type]);
  return worth.indexOf(Math.max(...worth));
}
