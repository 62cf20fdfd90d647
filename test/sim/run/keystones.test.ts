import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content';
import { choose, putNextChoice, reroll } from '../../../src/sim/run/choices';
import { resumeAt, waypointOf } from '../../../src/sim/run/crossroads';
import { summonBoss } from '../../../src/sim/run/director';
import { keystonesIn, oweKeystones } from '../../../src/sim/run/keystones';
import { routesOnward } from '../../../src/sim/run/routes';
import { stepRun } from '../../../src/sim/run/run';
import { resumeRun } from '../../../src/sim/run/start';
import { byId, WAIVED } from '../../../src/sim/state/content';
import { signsOf } from '../../../src/sim/state/effects';
import { IDLE } from '../../../src/sim/state/input';
import type { Run } from '../../../src/sim/state/run';
import { advance, begin, clearSector, hit, protect } from './support';

const idsIn = ({ choice }: Run) =>
  choice && choice.type !== 'route' ? choice.offers.map(({ id }) => id) : [];
const familiesIn = (run: Run) => idsIn(run).map((id) => byId(CONTENT.keystones, id).family);
const held = ({ world }: Run) => keystonesIn(CONTENT, world.players[0].build);

function dealt(run: Run) {
  oweKeystones(run);
  putNextChoice(run);
  return run;
}

function entering(reward: string, upgrades = {}) {
  const { checkpoint } = begin();
  const [route, build] = [
    { ...checkpoint.route, reward },
    { ...checkpoint.build, upgrades },
  ];
  return protect(resumeRun(CONTENT, { ...checkpoint, route, build }));
}

describe('a hand of keystones', () => {
  it('is the first choice after a boss, is a rare one, and waits in a stored run', () => {
    const run = protect(begin());
    summonBoss(run);
    advance(run, 1);
    hit(run, run.sector.boss, 'ship');
    while (!run.choice) stepRun(run, { commands: [IDLE] });
    const resumed = resumeAt(CONTENT, JSON.parse(JSON.stringify(waypointOf(run))));
    for (const each of [run, resumed]) {
      expect(each.choice?.type).toBe('rare');
      expect(new Set(familiesIn(each)).size).toBe(3);
    }
  });

  it('comes after each boss but the last', () => {
    const run = begin();
    const counts = CONTENT.sectors.map(() => {
      clearSector(run);
      if (run.choice) choose(run, 0);
      return held(run).length;
    });
    expect([counts, run.outcome]).toEqual([[1, 2, 2], 'won']);
  });

  it('holds only what is open, and nothing of a family that is held', () => {
    const run = begin({ keystones: ['sling', 'cannonball', 'comet'] });
    run.world.players[0].build.upgrades.sling = 1;
    expect(idsIn(dealt(run))).toEqual(['comet']);
  });

  it('is an ordinary rare hand when no keystone is left', () => {
    const upgrades = CONTENT.upgrades.map(({ id }) => id);
    expect(idsIn(dealt(begin({ keystones: [] }))).some((id) => upgrades.includes(id))).toBe(true);
  });

  it('is rerolled into three others', () => {
    const run = dealt(begin());
    const first = idsIn(run);
    reroll(run);
    expect(new Set([...first, ...idsIn(run)]).size).toBe(6);
    expect(familiesIn(run)).toHaveLength(3);
  });
});

describe('a reward', () => {
  function offered(upgrades: Record<string, number>) {
    const run = begin();
    Object.assign(run.world.players[0].build.upgrades, upgrades);
    const routesFor = (seed: number) =>
      routesOnward({ ...run, sectorsCleared: 1, options: { ...run.options, seed } });
    return new Set(
      Array.from({ length: 40 }, (_, seed) => routesFor(seed).map(({ reward }) => reward)).flat(),
    );
  }

  it('that waives prices is dealt only to a build that pays one', () => {
    const builds: Record<string, number>[] = [{}, { comet: WAIVED }, { comet: 1 }];
    expect(builds.map((upgrades) => offered(upgrades).has('amnesty'))).toEqual([false, false, true]);
    expect(offered({ comet: 1 }).has('heirloom')).toBe(false);
  });

  it('waives them for good, and that survives a save', () => {
    const { world, checkpoint } = entering('amnesty', { comet: 1 });
    const [{ build, stats }] = world.players;
    const resumed = resumeRun(CONTENT, {
      ...checkpoint,
      route: { ...checkpoint.route, reward: null },
      build,
    });
    expect([stats.shipSpeed, resumed.world.players[0].stats.shipSpeed]).toEqual([1, 1]);
    expect(entering('rare', { comet: 1 }).world.players[0].stats.shipSpeed).toBeLessThan(1);
  });

  it('lands a squad of veterans', () => {
    const run = entering('old-guard');
    advance(run, 1);
    const { bodies, troops } = run.world;
    const veterans = signsOf(run.world).map(({ body }) => troops.get(body!)!);
    expect(
      veterans.map(({ body, kind }) => bodies.maximumHealth[bodies.indexOf(body)] / kind.health),
    ).toEqual([3, 3, 3, 3, 3]);
  });

  it('has the Core shell the swarm round the ship', () => {
    const run = entering('core-battery');
    advance(run, 600);
    expect(run.tally.killsByCause['core-battery']).toBeGreaterThan(5);
  });

  it('is paid by the first sector when it is the starting choice', () => {
    const run = begin({ kit: 'heirloom' });
    advance(run, 2);
    expect(held(run)).toHaveLength(1);
  });
});
