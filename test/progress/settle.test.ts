import { describe, expect, it } from 'vitest';
import { createBot } from '../../src/bots';
import { CONTENT } from '../../src/content';
import { newSave, validateSave } from '../../src/formats/save';
import { codex } from '../../src/progress/codex';
import { highestCurse } from '../../src/progress/feats';
import { recordsOf } from '../../src/progress/records';
import { choose } from '../../src/sim/run/choices';
import { waypointOf } from '../../src/sim/run/crossroads';
import { stepRun } from '../../src/sim/run/run';
import { ticksIn } from '../../src/sim/time';
import { endedRun, freshRun, settleRun, ticket } from './runs';

const WIN = { outcome: 'won', sectorsCleared: 3 };

function after(...runs) {
  return runs.reduce((save, run, id) => settleRun(save, ticket(id), run).save, newSave());
}

/** A sector cleared with one would meet a challenge. */
const TWO_WEAPONS = ['pulse', 'rail'].map((id) => ({ id, level: 1 }));

describe('salvage', () => {
  it('pays for kills, pylons and sectors, and says so', () => {
    const run = endedRun({
      tally: { kills: 400, pylons: 2 },
      sectorsCleared: 1,
      build: { weapons: TWO_WEAPONS },
    });
    const { save, earnings } = settleRun(newSave(), ticket(1), run);
    expect(earnings.payments).toEqual([
      { label: 'Kills', salvage: 20 },
      { label: 'Milestones', salvage: 12 },
      { label: 'Sectors', salvage: 25 },
    ]);
    expect([earnings.salvage, save.progress.salvage]).toEqual([57, 57]);
  });

  it('pays a fifth more for each curse rank', () => {
    const pay = (curse) => after(endedRun({ options: { curse }, tally: { kills: 2500 } })).progress.salvage;
    expect([0, 1, 5].map(pay)).toEqual([50, 60, 100]);
  });

  it('pays for time in Flood', () => {
    expect(after(endedRun({ options: { mode: 'flood' }, ticks: 7200 })).progress.salvage).toBe(16);
  });

  it('pays a feat once', () => {
    const run = endedRun({ tally: { bestMultiplier: 7 } });
    expect([after(run).progress.salvage, after(run, run).progress.salvage]).toEqual([80, 80]);
  });

  it('pays nothing for a custom map', () => {
    const run = endedRun({ tally: { kills: 900 }, customMap: CONTENT.sectors[0].maps[0] });
    expect(after(run)).toEqual(newSave());
  });

  it(
    'comes from a sector that was really played, whose checkpoint the save holds whole',
    { tags: 'soak' },
    () => {
      const run = freshRun();
      const boss = run.sector.bossKind!.id;
      run.assist.damageShare = 0;
      const bot = createBot('expert', 1);
      while (run.sector.index === 0 && run.ticks < ticksIn(600) && !run.outcome) {
        if (run.choice) choose(run, bot.choose(run));
        else stepRun(run, { commands: [bot.command(run)] });
      }
      const waiting = validateSave({ ...newSave(), suspended: { ticket: ticket(1), ...waypointOf(run) } });
      expect(waiting.suspended?.checkpoint).toEqual(run.checkpoint);
      const { progress } = validateSave(settleRun(waiting, ticket(1), run).save);
      expect(progress.totals).toMatchObject({ runs: 1, sectors: 1, kills: run.tally.kills });
      expect(progress.met.bosses).toEqual([boss]);
      expect(progress.salvage).toBeGreaterThan(25);
    },
  );
});

describe('the curse ladder', () => {
  const winAt = (curse) => endedRun({ ...WIN, options: { curse } });

  it('opens one rung for each win at the top, up to 5', () => {
    expect(settleRun(newSave(), ticket(1), winAt(0)).earnings.curseOpened).toBe(1);
    expect(settleRun(after(winAt(0)), ticket(9), winAt(0)).earnings.curseOpened).toBeNull();
    expect(highestCurse(after(winAt(5), winAt(0)), CONTENT)).toBe(5);
  });

  it('is not climbed by a loss or by Daily', () => {
    expect(highestCurse(after(endedRun(), endedRun({ ...WIN, options: { mode: 'daily' } })), CONTENT)).toBe(
      0,
    );
  });
});

describe('records', () => {
  const scoresOf = (save, mode) => recordsOf(save, mode).map(({ division, score }) => [division, score]);

  it('keep the best for each curse, date and tide', () => {
    const save = after(
      endedRun({ score: 7, options: { curse: 2 } }),
      endedRun({ score: 50 }),
      endedRun({ score: 40 }),
      endedRun({ score: 9, options: { mode: 'daily', seed: 20270102 } }),
      endedRun({ score: 3, options: { mode: 'flood', tide: 2000 } }),
    );
    expect(scoresOf(save, 'campaign')).toEqual([
      [0, 50],
      [2, 7],
    ]);
    expect(scoresOf(save, 'daily')).toEqual([[20270102, 9]]);
    expect(scoresOf(save, 'flood')).toEqual([[2000, 3]]);
  });

  it('rank a win over any loss, and Flood by time', () => {
    const flood = (ticks, score) => endedRun({ ticks, score, options: { mode: 'flood' } });
    const save = after(endedRun({ ...WIN, score: 5 }), endedRun({ score: 99 }), flood(900, 1), flood(800, 2));
    expect([scoresOf(save, 'campaign'), scoresOf(save, 'flood')]).toEqual([[[0, 5]], [[20_000, 1]]]);
  });

  it('tell a Flood that was lost from one that was ended, and are not set by equalling another run', () => {
    const flood = (outcome) => endedRun({ outcome, options: { mode: 'flood' } });
    expect([after(flood('lost')), after(flood(null))].map(({ records }) => records[0].lost)).toEqual([
      true,
      false,
    ]);
    expect(settleRun(after(flood(null)), ticket(9), flood(null)).earnings.isRecord).toBe(false);
  });

  it('mark an assisted run, which leaves the unassisted record standing', () => {
    const { save, earnings } = settleRun(
      after(endedRun({ score: 5 })),
      ticket(9, true),
      endedRun({ score: 8 }),
    );
    expect(earnings).toMatchObject({ isRecord: true });
    expect(recordsOf(save, 'campaign')).toMatchObject([
      { assisted: false, score: 5 },
      { assisted: true, score: 8 },
    ]);
  });
});

describe('the codex', () => {
  const metIn = (save) =>
    Object.fromEntries(
      codex(save, CONTENT).map(({ id, entries }) => [
        id,
        entries.filter(({ met }) => met).map((each) => each.id),
      ]),
    );

  it('starts with only what a new player can fly and is first asked, and shows an unlock before it has been flown', () => {
    const { weapons, keystones, troops, ship } = freshRun().options;
    expect(Object.values(metIn(newSave())).flat()).toEqual([
      ship,
      ...weapons,
      ...keystones,
      ...troops,
      'pylons',
    ]);
    const { save, earnings } = settleRun(newSave(), ticket(1), endedRun());
    const { table, id } = earnings.feats[0].unlocks;
    expect(metIn(newSave())[table]).not.toContain(id);
    expect(metIn(save)[table]).toContain(id);
  });

  it('holds what was flown, held, killed or suffered', () => {
    const run = endedRun({
      build: { weapons: [{ id: 'pulse', level: 6 }], upgrades: { plating: 1, ossuary: 1 } },
      tally: { killsByKind: { chaser: 3, ram: 1 }, damageTaken: { sentinel: 9, pylon: 2 } },
    });
    expect(after(run).progress.met).toEqual({
      ships: ['vanguard'],
      terrain: CONTENT.features.map(({ id }) => id),
      weapons: ['pulse', 'torrent'],
      upgrades: ['plating'],
      keystones: ['ossuary'],
      objectives: ['pylons'],
      troops: ['lancer', 'gunner', 'bulwark', 'medic', 'ram'],
      swarm: ['chaser'],
      bosses: ['sentinel'],
      maps: [run.sector.map.id],
    });
  });
});

it('keeps what a later version counted and unlocked', () => {
  const later = {
    feats: ['later'],
    met: { swarm: ['later'], pets: ['drone'] },
    totals: { later: 4 },
    bests: { later: 2 },
  };
  const { progress } = settleRun(validateSave({ format: 1, progress: later }), ticket(1), endedRun()).save;
  expect(progress).toMatchObject({ ...later, feats: ['later', 'first-sortie'] });
});
