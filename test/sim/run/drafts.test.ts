// Whole runs' worth of hands, dealt and answered with no battle between them.
import { describe, expect, test } from 'vitest';
import { bestOffer, FAMILIES } from '../../../src/bots/picks';
import { CONTENT } from '../../../src/content';
import { linksOf } from '../../../src/content/links';
import { Random } from '../../../src/sim/math/random';
import { deckFor } from '../../../src/sim/run/deck';
import { gainExperience, grantLevels, takeOffer } from '../../../src/sim/run/levels';
import { dealOffers } from '../../../src/sim/run/offers';
import { resumeRun } from '../../../src/sim/run/start';
import { Stream, streamOf } from '../../../src/sim/run/streams';
import { byId, type Family } from '../../../src/sim/state/content';
import type { Offer, Run } from '../../../src/sim/state/run';
import { begin } from './support';

const { upgrades, weapons } = CONTENT;
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed + 1);
/** What the expert bot's orbs come to in each sector, roughly. */
const SECTOR_EXPERIENCE = [2700, 9000, 10_000];
const RARES_IN_A_SECTOR = 2;
const KEYSTONE_HANDS = 2;

const battlefield = begin();

function draft(seed: number, pick: (run: Run, offers: Offer[]) => number) {
  const options = { ...battlefield.options, seed };
  const run = Object.assign(battlefield, {
    options,
    level: 1,
    experience: 0,
    draws: streamOf(options, 0, Stream.Draws),
  });
  const [player] = run.world.players;
  const build = { weapons: [{ id: 'pulse', level: 1 }], upgrades: {} as Record<string, number> };
  Object.assign(player, { build });
  const hands: { offers: Offer[]; weapons: number }[] = [];
  const answer = () => {
    for (let hand = run.owed.shift(); hand; hand = run.owed.shift()) {
      const offers = dealOffers(run, hand);
      takeOffer(run, player, offers[pick(run, offers)]);
      hands.push({ offers, weapons: build.weapons.length });
    }
  };
  for (const [sector, experience] of SECTOR_EXPERIENCE.entries()) {
    for (let tenth = 1; tenth <= 10; tenth++) {
      gainExperience(run, experience / 10);
      if (tenth > 10 - RARES_IN_A_SECTOR) run.owed.push({ type: 'rare', seat: 0 });
      answer();
    }
    // A level for clearing early.
    if (sector < SECTOR_EXPERIENCE.length - 1) grantLevels(run, 1);
  }
  return { build, hands };
}

const towards = (family: Family) =>
  SEEDS.map((seed) => draft(seed, (run, offers) => bestOffer(run, 0, offers, { family, lacks: [] })));
const random = new Random(1);
const atRandom = SEEDS.map((seed) => draft(seed, (_, offers) => random.below(offers.length)));
const byFamily = FAMILIES.map((family) => ({ family, drafts: towards(family) }));
const everyDraft = [...atRandom, ...byFamily.flatMap(({ drafts }) => drafts)];
const shareOf = <Each>(all: Each[], holds: (each: Each) => boolean) => all.filter(holds).length / all.length;

describe('a run', () => {
  test('deals about 25 hands', () => {
    expect(Math.abs(atRandom[0].hands.length + KEYSTONE_HANDS - 25)).toBeLessThanOrEqual(1);
  });

  test('offers at most half of all cards, and between them the runs offer every one', () => {
    const offered = everyDraft.map(({ hands }) => hands.flatMap(({ offers }) => offers.map(({ id }) => id)));
    const cards = upgrades.length + weapons.length;
    expect(Math.max(...offered.map((ids) => new Set(ids).size))).toBeLessThanOrEqual(cards / 2);
    expect(new Set(offered.flat()).size).toBe(cards);
  });

  test('cannot fill its weapon slots by the fifth hand, but can later', () => {
    const { hands } = draft(1, (_, offers) =>
      Math.max(
        0,
        offers.findIndex(({ from }) => from === 0),
      ),
    );
    expect(hands[4].weapons).toBeLessThan(4);
    expect(hands.at(-1)!.weapons).toBe(4);
  });

  test('never holds a card without what it needs, or with what it rules out', () => {
    for (const { build } of everyDraft) {
      for (const { id, needs, excludes = [] } of upgrades.filter((card) => build.upgrades[card.id])) {
        expect(needs?.some((each) => build.upgrades[each]) ?? true, id).toBe(true);
        expect(
          excludes.filter((each) => build.upgrades[each]),
          id,
        ).toEqual([]);
      }
    }
  });
});

describe.each(byFamily)('drafting for $family', ({ family, drafts }) => {
  const cards = upgrades.filter((card) => card.family === family);
  const capstone = cards.find(({ step }) => step === 'capstone')!;

  test('is offered a card of it within five hands', () => {
    const isOfFamily = ({ id }: Offer) => cards.some((card) => card.id === id);
    for (const { hands } of drafts)
      expect(
        hands
          .slice(0, 5)
          .flatMap(({ offers }) => offers)
          .some(isOfFamily),
      ).toBe(true);
  });

  test('usually reaches its capstone, by either branch, and an evolution', () => {
    expect(shareOf(drafts, ({ build }) => build.upgrades[capstone.id] > 0)).toBeGreaterThanOrEqual(0.8);
    for (const end of capstone.needs!)
      expect(shareOf(drafts, ({ build }) => build.upgrades[end] > 0)).toBeGreaterThan(0.1);
    expect(
      shareOf(drafts, ({ build }) => build.weapons.some(({ level }) => level === 6)),
    ).toBeGreaterThanOrEqual(0.6);
  });
});

test('a card says what it needs, rules out and leads to', () => {
  expect(linksOf(byId(upgrades, 'whirlpool'))).toEqual([
    { label: 'Needs', text: 'any Grip card' },
    { label: 'Rules out', text: 'Grindstone' },
    { label: 'Leads to', text: 'Volatile' },
  ]);
  expect(linksOf(byId(upgrades, 'avalanche'))).toEqual([
    { label: 'Needs', text: 'Cairn or Centrifuge, and level 11' },
  ]);
  expect(linksOf(byId(upgrades, 'scoop'))).toEqual([{ label: 'Leads to', text: 'Whirlpool or Grindstone' }]);
  expect(linksOf(byId(upgrades, 'scoop'), { whirlpool: 1 })).toEqual([]);
});

describe('a run that waits in a save from the first release', () => {
  const build = {
    weapons: [{ id: 'pulse', level: 4 }],
    // That release had more ranks, and no card needed another.
    upgrades: { overclock: 5, volatile: 1, 'split-barrel': 1, 'dash-nova': 2 },
  };

  test.each([
    { sector: 1, level: 16 },
    { sector: 2, level: 26 },
  ])('keeps its cards, and earns levels in a sector from level $level', ({ sector, level }) => {
    const run = resumeRun(CONTENT, { ...begin().checkpoint, sector, level, experience: 1000, build });
    const [player] = run.world.players;
    expect(player.build.upgrades).toEqual({
      ...build.upgrades,
      overclock: byId(upgrades, 'overclock').ranks,
    });
    expect(deckFor(run, player.build).map(({ offer }) => offer)).toEqual(
      expect.arrayContaining([
        { type: 'weapon', id: 'pulse', rank: 5, from: 4 },
        { type: 'upgrade', id: 'volatile', rank: 2 },
        { type: 'upgrade', id: 'cairn', rank: 1 },
      ]),
    );
    gainExperience(run, SECTOR_EXPERIENCE[sector]);
    expect(run.level - level).toBeGreaterThanOrEqual(2);
  });
});
