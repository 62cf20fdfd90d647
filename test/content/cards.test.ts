import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { describeOffer, weaponFigures } from '../../src/content/cards';
import { figure } from '../../src/content/wording';
import { stepRun } from '../../src/sim/run/run';
import { resumeRun } from '../../src/sim/run/start';
import { IDLE } from '../../src/sim/state/input';
import type { Offer } from '../../src/sim/state/run';
import { freshRun } from '../progress/runs';

const { ships, weapons, upgrades, troops, swarm, bosses, structures } = CONTENT;
const evolutions = weapons.map(({ evolution }) => evolution);
const LONGEST_TEXT = 125;

const ranksOf = (type: Offer['type'], id: string, count: number): Offer[] =>
  Array.from({ length: count }, (_, rank) => ({ type, id, rank: rank + 1 }));
const offers: Offer[] = [
  ...weapons.flatMap(({ id, levels }) => ranksOf('weapon', id, levels.length)),
  ...weapons.map(({ id, levels }): Offer => ({ type: 'evolution', id, rank: levels.length + 1 })),
  ...upgrades.flatMap(({ id, ranks }) => ranksOf('upgrade', id, ranks)),
  { type: 'repair', id: 'repair', rank: 1 },
];

describe('the tables', () => {
  it('hold the whole set', () => {
    expect([ships.length, weapons.length, upgrades.length]).toEqual([6, 8, 70]);
    expect(weapons.map(({ levels }) => levels.length)).toEqual(Array(8).fill(5));
    expect(upgrades.filter(({ effects }) => !effects).length).toBeLessThanOrEqual(15);
  });

  it('never use an id twice, since any of them can be the cause of a blow', () => {
    const ids = [
      ships,
      weapons,
      evolutions,
      upgrades,
      troops,
      swarm,
      bosses,
      structures,
      CONTENT.keystones,
      CONTENT.rewards,
      CONTENT.twists,
      CONTENT.perks,
      CONTENT.objectives,
      CONTENT.sectors.flatMap(({ maps }) => maps),
    ]
      .flat()
      .map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
  });

  it('give each ship a different weapon, and each evolution a different common upgrade', () => {
    const common = upgrades.filter(({ rare, step }) => !rare && !step);
    expect(weapons.filter(({ id }) => ships.some(({ weapon }) => weapon === id))).toHaveLength(ships.length);
    expect(common.filter(({ id }) => evolutions.some(({ needs }) => needs === id))).toHaveLength(
      evolutions.length,
    );
  });
});

describe('cards', () => {
  it('each have an icon and a short, whole text', () => {
    for (const { icon, name, label, text } of offers.map((offer) => describeOffer(offer))) {
      expect(existsSync(`assets/icons/${icon}.svg`), icon).toBe(true);
      expect(`${name} ${label} ${text}`).not.toMatch(/NaN|undefined|Infinity|\.\d{3}/);
      expect(text.length, text).toBeLessThanOrEqual(LONGEST_TEXT);
    }
  });

  it('never read the same for two ranks', () => {
    const texts = offers.map((offer) => `${offer.id}: ${describeOffer(offer).text}`);
    expect(texts).toEqual([...new Set(texts)]);
  });

  it('give a later rank’s numbers before and after', () => {
    const { hull } = upgrades.find(({ id }) => id === 'plating').stats;
    expect(describeOffer({ type: 'upgrade', id: 'plating', rank: 2 }).text).toBe(
      `+${hull} → +${2 * hull} hull.`,
    );
    const numbersIn = (text) => text.match(/[\d.]*\d/g);
    for (const offer of offers.filter(({ type, rank }) => type === 'upgrade' && rank > 1)) {
      const { text } = describeOffer(offer);
      const upgrade = upgrades.find(({ id }) => id === offer.id);
      expect(numbersIn(text.replace(/ → \S+/g, ''))).toEqual(numbersIn(upgrade.describe(offer.rank - 1)));
      expect(numbersIn(text.replace(/\S+ → /g, ''))).toEqual(numbersIn(upgrade.describe(offer.rank)));
    }
  });

  it.each(weapons)('give the figures that $name really fires with', ({ id }) => {
    const everyStat = upgrades
      .filter(({ family, effects }) => family === 'guns' && !effects)
      .map((upgrade) => [upgrade.id, 2]);
    const build = { weapons: [{ id, level: 3 }], upgrades: Object.fromEntries(everyStat) };
    const run = resumeRun(CONTENT, { ...freshRun().checkpoint, build });
    stepRun(run, { commands: [{ ...IDLE, aimX: 1, fire: true }] });
    const { count, damage, area, reloadSeconds } = run.world.shots.find((shot) => shot.volley).volley;
    const shown = weaponFigures(id, 3, run.world.players[0].stats);
    expect(shown[0].value).toBe(String(count));
    expect(Object.fromEntries(shown.map(({ name, value }) => [name, value]))).toMatchObject({
      Damage: figure(damage, 1),
      Radius: figure(area, 1),
      Reload: figure(reloadSeconds / run.world.players[0].stats.fireRate),
    });
  });

  it('say what each weapon level changes, and what the weapon evolves with', () => {
    expect(describeOffer({ type: 'weapon', id: 'pulse', rank: 2 })).toMatchObject({
      label: 'Level 2',
      text: 'Damage 10 → 13. Pierce 0 → 1. Evolves with Overclock.',
    });
    for (const offer of offers.filter(({ type, rank }) => type === 'weapon' && rank > 1)) {
      expect(describeOffer(offer).text).toContain('→');
    }
  });
});
