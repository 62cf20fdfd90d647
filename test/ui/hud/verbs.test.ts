import { describe, expect, test } from 'vitest';
import { IDLE, stepRun } from '../../../src/sim';
import { VerbReader } from '../../../src/ui/controls/verbs';
import { ThrowCounter } from '../../../src/ui/hud/throwCounter';
import { advance, becalm, begin, hit } from '../../sim/run/support';
import { beforeWall, FACING } from '../../support/wall';

/** A real fight, read after every tick. */
function watched(...others: object[]) {
  const fight = beforeWall(...others);
  const { world } = fight;
  const reader = new VerbReader(0);
  const counter = new ThrowCounter(0);
  const counts: number[] = [];
  function play(ticks: number, command = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      fight.advance(1, { ...FACING, ...command });
      reader.read(world, world.events);
      counter.observe({ world, ticks: world.tick }, world.events);
      if (counter.count) counts.push(counter.count.kills);
    }
    return reader.read(world, [])!;
  }
  return { fight, reader, counter, counts, play };
}

describe('the dials', () => {
  test('promise no throw of a wreck', () => {
    const run = becalm(begin({ secondShip: 'wisp' }));
    const { ship } = run.world.players[1];
    ship.graceTicks = 0;
    hit(run, ship.body, 'enemy');
    advance(run, 1);
    for (let tick = 0; tick < 10; tick++)
      stepRun(run, { commands: [{ ...IDLE, grab: true, autoAim: true }] });
    expect(new VerbReader(0).read(run.world, [])!.grip).toMatchObject({ word: 'Let go', count: 1 });
  });

  test('follow a grip from ready, through a load and a refusal, to ready again', () => {
    const { fight, play } = watched();
    expect(play(1).grip).toMatchObject({ word: 'Grip', state: 'ready', share: 1, count: 0 });
    const { grip } = play(50, { grab: true });
    expect(grip).toMatchObject({ word: 'Throw', state: 'active' });
    expect(grip.count).toBe(fight.bodies().filter(({ held }) => held).length);
    expect(grip.fill).toBeGreaterThan(0.5);
    expect(play(2).grip).toMatchObject({ word: 'Grip', state: 'waiting', fill: 0, refusal: '' });
    expect(play(1, { grab: true }).grip.refusal).toBe('Recharging');
    expect(play(90).grip.refusal).toBe('');
    expect(play(900).grip.state).toBe('ready');
  });

  test('warn before a grip runs out', () => {
    const { fight, play } = watched();
    const states: string[] = [];
    while (fight.events('throw').length === 0) states.push(play(1, { grab: true }).grip.state);
    expect([...new Set(states)]).toEqual(['active', 'ending', 'waiting']);
  });

  test('follow a line and its charge', () => {
    const { play } = watched(
      ...[-4, 4].map((y) => ({ kind: 'lancer', lane: 'mid', team: 'ally', at: [-10, y] })),
    );
    expect(play(1).rally).toMatchObject({ word: 'Rally', state: 'ready', count: 2 });
    expect(play(30, { rally: true }).rally).toMatchObject({ word: 'Charge', state: 'active', count: 2 });
    play(1);
    play(150, { rally: true });
    play(1);
    expect(play(1, { rally: true }).rally).toMatchObject({ state: 'waiting', refusal: 'Regrouping' });
  });

  test('say that no troops are near, and forget it on the next battlefield', () => {
    const { reader, play } = watched();
    expect(play(1, { rally: true }).rally.refusal).toBe('No troops near');
    expect(reader.read(beforeWall().world, [])!.rally.refusal).toBe('');
  });
});

describe("a throw's count", () => {
  test('climbs to what the throw killed, and then goes', () => {
    const { fight, counter, counts, play } = watched();
    play(50, { grab: true });
    expect(counts).toEqual([]);
    play(400);
    const [{ kills }] = fight.events('throwEnd');
    expect(counts[0]).toBeLessThan(kills);
    expect(counts).toEqual(counts.toSorted((one, other) => one - other));
    expect([counts.at(-1), counter.count]).toEqual([kills, null]);
  });

  test.each([-1, 1])("stands on the arena's side of a throw along its edge, heading %i", (heading) => {
    const { world } = beforeWall();
    for (const y of [-150, 150]) {
      const counter = new ThrowCounter(0);
      const impact = { type: 'throwImpact', seat: 0, x: 0, y, direction: { x: heading, y: 0 } };
      counter.observe({ world, ticks: 0 }, [impact, { type: 'throwEnd', seat: 0, kills: 9 }]);
      expect(Math.abs(counter.count!.place.y)).toBeLessThan(140);
    }
  });

  test("names a best, but not the first throw, a miss or another seat's", () => {
    const { world } = beforeWall();
    const counter = new ThrowCounter(0);
    const thrown = (kills: number, seat = 0) => {
      const impact = { type: 'throwImpact', seat, x: 0, y: 0, direction: { x: 1, y: 0 } };
      counter.observe({ world, ticks: 0 }, [impact, { type: 'throwEnd', seat, kills }]);
      return counter.count?.isBest;
    };
    expect([thrown(40), thrown(30), thrown(90, 1), thrown(50), thrown(0)]).toEqual([
      false,
      false,
      false,
      true,
      undefined,
    ]);
  });
});
