// How an expert chooses cards: towards one family, with enough weapons and hull to live until it comes together.
import {
  type Build,
  byId,
  type Family,
  type Offer,
  ranksIn,
  type Route,
  type Run,
  type Upgrade,
  type Verb,
} from '../sim/read';

/** The families that are a way to win. */
export const FAMILIES: readonly Family[] = ['guns', 'grip', 'dash', 'recoil', 'army'];

export interface Taste {
  family: Family;
  lacks: readonly Verb[];
}

const WORTH = {
  evolution: 100,
  capstone: 50,
  firstOfFamily: 12,
  secondWeapon: 11,
  branch: 10,
  evolutionKey: 9.5,
  aimedWeapon: 9,
  weapon: 8,
  entry: 8,
  firstHull: 7.5,
  rank: 7,
  hull: 6,
  otherFamily: 3,
  repair: 0,
  useless: -1,
};
const RARITY = 2;
/** A weapon is worth this much less for each card by which the weapons outnumber the family, and more the other way. */
const BALANCE = 0.4;
/** This many ranks of hull are worth `firstHull`. */
const HULL_WANTED = 3;

function worthOfWeapon(run: Run, build: Build, family: Family, id: string): number {
  if (build.weapons.length === 1) return WORTH.secondWeapon;
  const worth = id === build.weapons[0].id ? WORTH.aimedWeapon : WORTH.weapon;
  const cardsTaken = build.weapons.reduce((sum, { level }) => sum + Math.ceil(level / 2), -1);
  return worth - BALANCE * (cardsTaken - ranksIn(run, build, family));
}

function opensEvolution({ content }: Run, build: Build, { id }: Upgrade): boolean {
  return build.weapons.some((held) => {
    const { levels, evolution } = byId(content.weapons, held.id);
    return held.level === levels.length && evolution.needs === id;
  });
}

function worthOfUpgrade(run: Run, build: Build, family: Family, card: Upgrade): number {
  const isNew = !build.upgrades[card.id];
  const rarity = card.rare ? RARITY : 0;
  if (card.family === family) {
    if (ranksIn(run, build, family) === 0) return WORTH.firstOfFamily;
    if (isNew && card.step) return WORTH[card.step];
  }
  if (isNew && opensEvolution(run, build, card)) return WORTH.evolutionKey;
  if (card.family === family) return (isNew ? WORTH.entry : WORTH.rank) + rarity;
  if (card.family !== 'hull') return WORTH.otherFamily + rarity;
  return (ranksIn(run, build, 'hull') < HULL_WANTED ? WORTH.firstHull : WORTH.hull) + rarity;
}

function worthOfCard(run: Run, build: Build, { family, lacks }: Taste, id: string): number {
  const keystone = run.content.keystones.find((each) => each.id === id);
  const card = keystone ?? byId(run.content.upgrades, id);
  if (lacks.some((verb) => verb === (card.uses ?? card.family))) return WORTH.useless;
  if (keystone) return keystone.family === family ? WORTH.capstone : WORTH.otherFamily;
  return worthOfUpgrade(run, build, family, card);
}

export function bestOffer(run: Run, seat: number, offers: readonly Offer[], taste: Taste): number {
  const { build } = run.world.players[seat];
  const worths = offers.map(({ type, id }) => {
    if (type === 'weapon') return worthOfWeapon(run, build, taste.family, id);
    return type === 'upgrade' ? worthOfCard(run, build, taste, id) : WORTH[type];
  });
  return worths.indexOf(Math.max(...worths));
}

/** The routes that ask for no verb that a pilot lacks, or all of them if each does. */
export function routesWithout(run: Run, routes: readonly Route[], lacks: readonly Verb[]): readonly Route[] {
  const shunned = run.content.objectives.filter(({ uses }) => uses && lacks.includes(uses));
  const usable = routes.filter(({ objective }) => shunned.every(({ id }) => id !== objective));
  return usable.length > 0 ? usable : routes;
}
