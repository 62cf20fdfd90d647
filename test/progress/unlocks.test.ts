import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { FEATS } from '../../src/content/feats';
import { PERKS } from '../../src/content/perks';
import { newSave, parseSave, validateSave } from '../../src/formats/save';
import { featProgress, lockedBy, unlockedIds } from '../../src/progress/feats';
import { isAssisted, runOptions } from '../../src/progress/options';
import { buyPerk, perkPrice, perkRank, refundPerks } from '../../src/progress/perks';
import { resumeRun } from '../../src/sim/run/start';
import { endedRun, freshRun, settleRun, ticket } from './runs';

const veteran = () => parseSave(readFileSync('test/fixtures/save-format-1.json', 'utf8'));
const saveWith = (progress, rest = {}) => validateSave({ format: 1, progress, ...rest });

describe('feats', () => {
  it('leave a new player one ship, four troops and five weapons', () => {
    expect(unlockedIds(newSave(), CONTENT, 'ships')).toEqual(['vanguard']);
    expect(unlockedIds(newSave(), CONTENT, 'troops')).toEqual(['lancer', 'gunner', 'bulwark', 'medic']);
    expect(unlockedIds(newSave(), CONTENT, 'weapons')).toEqual([
      'pulse',
      'scatter',
      'rail',
      'mortar',
      'seekers',
    ]);
  });

  it('unlock something in each of the first three runs, however badly they go', () => {
    let save = newSave();
    for (const id of [1, 2, 3]) {
      const settled = settleRun(save, ticket(id), endedRun());
      const { table, id: unlocked } = settled.earnings.feats[0].unlocks!;
      expect(lockedBy(save, table, unlocked)).not.toBeNull();
      save = settled.save;
      expect(unlockedIds(save, CONTENT, table)).toContain(unlocked);
    }
  });

  it('are not earned by restarting', () => {
    expect(settleRun(newSave(), ticket(1), endedRun({ ticks: 120 })).earnings.feats).toEqual([]);
  });

  it('add up over runs', () => {
    const sapper = lockedBy(newSave(), 'troops', 'siege')!;
    const run = endedRun({ tally: { pylons: 2 } });
    const { save } = settleRun(newSave(), ticket(1), run);
    expect(featProgress(save, sapper)).toBe(2);
    expect(settleRun(save, ticket(2), run).earnings.feats).toContain(sapper);
  });

  it('can all be earned, and between them unlock everything', () => {
    const build = { weapons: [{ id: 'pulse', level: 6 }], upgrades: {} };
    const tally = { kills: 9000, slamKills: 900, pylons: 7, squads: 50, bestMultiplier: 7 };
    const win = endedRun({
      outcome: 'won',
      sectorsCleared: 3,
      level: 30,
      build,
      tally,
      options: { curse: 5 },
    });
    const causes = ['throw', 'charge', 'dash', 'pod', 'pit', 'anvil', 'lancer'];
    const killsByCause = Object.fromEntries(causes.map((cause) => [cause, 9000]));
    const byShip = CONTENT.ships.flatMap(({ id: ship }) => [
      endedRun({ outcome: 'won', options: { ship }, tally: { killsByCause, bestThrow: 500 } }),
      endedRun({ sectorsCleared: 1, options: { ship } }),
    ]);
    const runs = [win, win, win, ...byShip, endedRun({ ticks: 18_000, options: { mode: 'flood' } })];
    const save = runs.reduce((before, run, id) => settleRun(before, ticket(id), run).save, newSave());
    expect(save.progress.feats.toSorted()).toEqual(FEATS.map(({ id }) => id).sort());
    for (const { unlocks } of FEATS) {
      if (unlocks) expect(unlockedIds(save, CONTENT, unlocks.table)).toContain(unlocks.id);
    }
  });
});

describe('perks', () => {
  const [frame] = PERKS;

  it('are bought a rank at a time, while salvage and ranks last', () => {
    const bought = buyPerk(saveWith({ salvage: 100 }), frame);
    expect([perkRank(bought, frame), bought.progress.salvage, perkPrice(bought, frame)]).toEqual([1, 60, 90]);
    expect(buyPerk(bought, frame)).toBe(bought);
    const full = saveWith({ salvage: 9999, perks: { [frame.id]: frame.prices } });
    expect(perkPrice(full, frame)).toBeNull();
    expect(buyPerk(full, frame)).toBe(full);
  });

  it('are refunded at the price paid, even if it has changed since', () => {
    const save = saveWith({ perks: { [frame.id]: [7, 11], later: [500] } });
    const refunded = refundPerks(save, PERKS);
    expect(refunded.progress).toMatchObject({ salvage: 18, perks: { [frame.id]: [], later: [500] } });
    expect(refundPerks(refunded, PERKS)).toBe(refunded);
  });

  it.each(PERKS)('$id has an icon, and changes the run by what it says', (perk) => {
    expect(existsSync(`assets/icons/${perk.icon}.svg`)).toBe(true);
    const [[stat, gain]] = Object.entries(perk.stats!);
    const save = buyPerk(buyPerk(saveWith({ salvage: 999 }), perk), perk);
    const valueIn = ({ world }) => ({ ...world.army, ...world.players[0].stats })[stat];
    const bought = freshRun(runOptions(save, CONTENT, 'campaign', 1));
    expect(valueIn(bought) - valueIn(freshRun())).toBeCloseTo(2 * gain);
  });
});

describe('the options of a run', () => {
  it('follow the hangar, with no curse in Flood', () => {
    const options = runOptions(veteran(), CONTENT, 'campaign', 5);
    expect(options).toMatchObject({
      ship: 'wisp',
      troops: ['lancer', 'gunner', 'siege', 'medic'],
      curse: 1,
      seed: 5,
    });
    expect(runOptions(veteran(), CONTENT, 'flood', 5)).toMatchObject({ curse: 0, tide: 5000 });
  });

  it('replace whatever is locked, unknown or repeated', () => {
    const hangar = { ship: 'anvil', troops: ['medic', 'medic', 'ram', 'later'], curse: 4, tide: 7 };
    const options = runOptions(saveWith({ perks: { later: [1] } }, { hangar }), CONTENT, 'campaign', 1);
    expect(options).toMatchObject({
      ship: 'vanguard',
      troops: ['medic', 'lancer', 'gunner', 'bulwark'],
      curse: 0,
      tide: 20_000,
    });
    expect(options.perks).toEqual({});
  });

  it('come back with the build from a format 1 save', () => {
    const { checkpoint } = veteran().suspended!;
    const run = resumeRun(CONTENT, checkpoint);
    expect([run.sector.index, run.sector.map.id, run.options.ship]).toEqual([1, 'narrows', 'wisp']);
    expect(run.world.players[0].build).toEqual(checkpoint.build);
  });

  it('count as assisted for speed and damage, not for aiming', () => {
    const assisted = (settings) => isAssisted({ ...newSave().settings, ...settings });
    expect(
      [{ gameSpeed: 0.9 }, { damageAssist: 0.5 }, { autoAim: true, autoFire: true }].map(assisted),
    ).toEqual([true, true, false]);
  });
});
