import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import type { Scenario } from '../../src/sim/modes/scenario/scenario';
import { choose } from '../../src/sim/run/choices';
import { stepRun } from '../../src/sim/run/run';
import { defaultOptions, resumeRun, startRun } from '../../src/sim/run/start';
import type { GameEvent } from '../../src/sim/state/events';
import { hashRun } from '../../src/sim/state/hash';
import { IDLE } from '../../src/sim/state/input';
import type { Run } from '../../src/sim/state/run';
import { MID } from '../sim/lanes/support';
import { stage } from '../support/stage';
import { named, recorder } from './recorder';

const SHIP: Scenario['bodies'][number] = { id: 'ship', kind: 'ship', at: [0, 0] };

function armedRun(sector: number, weapons: string[], level: number): Run {
  const { checkpoint } = startRun(CONTENT, { ...defaultOptions(CONTENT), seed: 5 });
  const build = { weapons: weapons.map((id) => ({ id, level })), upgrades: {} };
  const route = { map: CONTENT.sectors[sector].maps[0].id, twist: null, reward: null };
  return Object.assign(resumeRun(CONTENT, { ...checkpoint, sector, build, route }), {
    assist: { damageShare: 0.01, mercy: false },
  });
}

/** Returns the events on the way. */
function fly(run: Run, ticks = 1) {
  return Array.from({ length: ticks }, () => {
    while (run.choice) choose(run, 0);
    const turn = run.world.tick / 40;
    const [moveX, moveY] = [Math.cos(turn), Math.sin(turn)];
    stepRun(run, { commands: [{ ...IDLE, moveX, moveY, fire: true, autoAim: true, dash: true, drop: 0 }] });
    return [...run.world.events];
  }).flat();
}

describe('a run', () => {
  const weapons = CONTENT.weapons.map(({ id }) => id);

  it.each([
    [0, weapons.slice(0, 4), 1],
    [1, weapons.slice(4), 1],
    [2, weapons.slice(0, 4), 6],
    [2, weapons.slice(4), 6],
  ])(
    'in sector %i with %s at level %i is drawn in finite numbers, and left unchanged',
    { tags: 'soak' },
    (sector, ids, level) => {
      const [drawn, unseen] = [armedRun(sector, ids, level), armedRun(sector, ids, level)];
      const { show } = recorder(drawn.world, drawn);
      for (let frame = 0; frame < 60; frame++) {
        fly(unseen, 10);
        expect(
          show({ events: fly(drawn, 10), seconds: 1 / 6, blend: 0.5 }).find(
            ({ numbers }) => !numbers.every(Number.isFinite),
          ),
        ).toBeUndefined();
      }
      expect(hashRun(drawn)).toBe(hashRun(unseen));
    },
  );

  it('has no particles with effects off, and no shake with shake off', () => {
    const run = armedRun(0, ['scatter'], 3);
    const [full, calm] = [recorder(run.world, run), recorder(run.world, run, { effects: 0, shake: 0 })];
    const seen = { full: 0, calm: 0, shaken: 0 };
    for (let frame = 0; frame < 80; frame++) {
      const events = fly(run, 5);
      seen.full += named(full.show({ events }), /^(spark|debris|muzzle)/).length;
      seen.calm += named(calm.show({ events }), /^(spark|debris|muzzle)/).length;
      if (full.battlefield.view.x !== full.battlefield.camera.x) seen.shaken++;
      expect(calm.battlefield.view.x).toBe(calm.battlefield.camera.x);
    }
    expect(seen.full).toBeGreaterThan(100);
    expect(seen.shaken).toBeGreaterThan(10);
    expect(seen.calm).toBe(0);
  });

  it('leaves the aids out of a backdrop', () => {
    const run = armedRun(0, ['pulse'], 1);
    fly(run);
    const { show } = recorder(run.world, run);
    const aids = /^(reticle|drop-marker|arrow)$/;
    expect(named(show(), aids).length).toBeGreaterThanOrEqual(2);
    expect(named(show({ backdrop: true }), aids)).toEqual([]);
  });
});

describe('a staged fight', () => {
  it.each([...CONTENT.swarm, ...CONTENT.bosses].map(({ id }) => id))(
    'shows a %s, alive and dying',
    (kind) => {
      const fight = stage({
        bodies: [
          { ...SHIP, invulnerable: true },
          { id: 'it', kind, at: [40, 0] },
        ],
        script: [{ tick: 400, kill: 'it' }],
      });
      const { show } = recorder(fight.world);
      expect(named(show(), new RegExp(`^${kind}(-b)?$`))).toHaveLength(1);
      for (let frame = 0; frame < 88; frame++) show({ events: fight.advance(5).world.events });
      expect(named(show(), new RegExp(`^${kind}(-b)?$`))).toEqual([]);
    },
  );

  it('puts a body between its last two places', () => {
    const fight = stage({
      bodies: [SHIP, { id: 'it', kind: 'chaser', at: [30, 0], velocity: [60, 0], passive: true }],
    });
    fight.advance();
    const [chaser] = named(recorder(fight.world).show({ blend: 0.25 }), /^chaser/);
    expect(chaser.x).toBeCloseTo(30 + 0.25 * (fight.body('it').x - 30));
  });

  it('leaves out the swarm that is off the screen', () => {
    const crowd = { kind: 'chaser', count: 50, radius: 20 };
    const fight = stage({
      bodies: [SHIP],
      crowds: [
        { ...crowd, at: [60, 0] },
        { ...crowd, at: [300, 0] },
      ],
    });
    expect(named(recorder(fight.world).show(), /^chaser/)).toHaveLength(50);
  });

  it('draws enemy shots above the ship, and the ship above the crowd and its sparks', () => {
    const fight = stage({
      bodies: [SHIP],
      crowds: [{ kind: 'chaser', count: 80, at: [30, 0], radius: 20 }],
      script: [
        { tick: 0, shot: { team: 'enemy', at: [0, -40], direction: [1, 0], speed: 10, damage: 1 } },
        { tick: 0, blast: { at: [30, 0], radius: 20, speed: 40, damage: 2 } },
      ],
    }).advance();
    const names = recorder(fight.world)
      .show()
      .map(({ name }) => name);
    const lastOf = (pattern: RegExp) => names.findLastIndex((name) => pattern.test(name));
    expect(names.at(-1)).toBe('shot-enemy');
    expect(lastOf(/^spark/)).toBeGreaterThan(lastOf(/^chaser/));
    expect(lastOf(/^ship-/)).toBeGreaterThan(lastOf(/^spark/));
  });

  it('leaves a ribbon behind a shot that has hit, and lets it fade', () => {
    const fight = stage({
      bodies: [SHIP, { kind: 'brute', at: [25, 0], passive: true, invulnerable: true }],
      script: [
        { tick: 0, input: { aim: [1, 0], fire: true } },
        { tick: 1, input: {} },
      ],
    });
    const { show } = recorder(fight.world);
    const ribbonAhead = () => named(show(), /^beam-violet/).filter(({ x }) => x > 5);
    do ribbonAhead();
    while (fight.advance().world.shots.length > 0);
    expect(ribbonAhead()).not.toEqual([]);
    for (let frame = 0; frame < 60; frame++) show({ events: [] });
    expect(ribbonAhead()).toEqual([]);
  });

  it("gives a pylon's fall its light, even just after a lesser flash", () => {
    const { show } = recorder(stage({ bodies: [SHIP] }).world);
    const fireball = (events: GameEvent[] = []) => named(show({ events }), /^glow-amber/).length > 0;
    fireball([{ type: 'blast', x: 0, y: 0, radius: 60, by: 'ship', cause: 'pod' }]);
    expect(fireball([{ type: 'milestone', deed: 'pylonFall', x: 30, y: 0, radius: 8 }])).toBe(false);
    const later = Array.from({ length: 30 }, () => fireball());
    expect(later.indexOf(true)).toBeGreaterThanOrEqual(18);
  });

  it('shows the engagement line for 0.3 s', () => {
    const fight = stage({
      lanes: [MID],
      bodies: [
        { kind: 'gunner', team: 'ally', lane: 'mid', at: [-15, 0], harmless: true },
        { kind: 'lancer', team: 'enemy', lane: 'mid', at: [15, 0], passive: true },
      ],
    });
    const { show } = recorder(fight.world);
    let ticksShown = 0;
    for (let tick = 0; tick < 60; tick++) {
      if (named(show({ events: fight.advance().world.events }), /^bar-cyan$/).length > 0) ticksShown++;
    }
    expect(ticksShown).toBe(18);
  });

  it('lights the floor in the colour of whoever holds it', () => {
    const fight = stage({
      lanes: [MID],
      bodies: [
        { kind: 'lancer', team: 'ally', lane: 'mid', at: [20, 0], passive: true },
        { kind: 'lancer', team: 'enemy', lane: 'mid', at: [60, 0], passive: true },
      ],
    }).advance(60);
    const marks = recorder(fight.world).show();
    const places = (team: string) => named(marks, new RegExp(`^tile-${team}`)).map(({ x }) => x);
    // Ground is held until troops take it, so the line lies at the foremost ally.
    expect(Math.max(...places('ally'))).toBeCloseTo(20, -1);
    expect(Math.min(...places('enemy'))).toBeCloseTo(20, -1);
  });

  it('eases the camera after a tick, and snaps it after a jump', () => {
    const place = (tick: number, x: number) => ({
      tick,
      place: { body: 'ship', at: [x, 0] as [number, number] },
    });
    const fight = stage({ bodies: [SHIP], script: [place(0, 200), place(5, -300)] });
    const { show, battlefield } = recorder(fight.world);
    show();
    fight.advance();
    show();
    expect(battlefield.camera.x).toBeLessThan(100);
    fight.advance(3000);
    show();
    expect(Math.abs(battlefield.camera.x + 300)).toBeLessThan(10);
  });
});
