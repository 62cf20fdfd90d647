// How a card stands to the rest of its family, in words.
import type { Family, Upgrade } from '../sim/read';
import { UPGRADES } from './upgrades';

export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  grip: 'Grip',
  recoil: 'Recoil',
  army: 'Army',
  dash: 'Dash',
  guns: 'Guns',
  hull: 'Hull',
};

export interface Link {
  label: 'Needs' | 'Rules out' | 'Leads to';
  /** Such as "Whirlpool or Grindstone". */
  text: string;
}

function namesOf(cards: readonly Upgrade[]): string {
  return cards.map(({ name }) => name).join(' or ');
}

function needsOf({ needs = [], family, fromLevel }: Upgrade): string {
  const cards = UPGRADES.filter(({ id }) => needs.includes(id));
  const isAnyEntry = cards.length > 1 && cards.every(({ step }) => !step);
  if (isAnyEntry) return `any ${FAMILY_NAMES[family]} card`;
  return fromLevel ? `${namesOf(cards)}, and level ${fromLevel}` : namesOf(cards);
}

/** What a card needs, rules out and leads to. Given the ranks `held`, it leads only to what is still to be had. */
export function linksOf(upgrade: Upgrade, held: Readonly<Record<string, number>> = {}): Link[] {
  const isToBeHad = ({ id, excludes = [] }: Upgrade): boolean =>
    ![id, ...excludes].some((each) => held[each] > 0);
  const next = UPGRADES.filter((card) => card.needs?.includes(upgrade.id) && isToBeHad(card));
  const links: Link[] = [
    { label: 'Needs', text: needsOf(upgrade) },
    { label: 'Rules out', text: namesOf(UPGRADES.filter(({ id }) => upgrade.excludes?.includes(id))) },
    { label: 'Leads to', text: namesOf(next) },
  ];
  return links.filter(({ text }) => text !== '');
}
