import { describe, expect, test } from 'vitest';
import { FIGHT_SECONDS, fightEvents } from '../../scripts/mix/fight';
import { EFFECTS, type EffectName } from '../../src/audio/effects/catalogue';
import { Rank } from '../../src/audio/effects/effect';
import { MOST_VOICES, Planner } from '../../src/audio/effects/planner';
import { PENTATONIC } from '../../src/audio/units';
import type { GameEvent } from '../../src/sim/state/events';
import { Layer } from '../../src/sim/state/layers';
import { CENTRE, event, many } from './events';

const planOnce = (events: GameEvent[], listener = CENTRE) => new Planner().plan(events, listener, 0);

function repeat(planner: Planner, each: GameEvent, count: number, spacing: number, from = 0) {
  return Array.from({ length: count }, (_, index) =>
    planner.plan([each], CENTRE, from + index * spacing),
  ).flat();
}

describe('crowds of events', () => {
  test('one death is a pop, and a hundred in a tick are one crunch', () => {
    expect(planOnce([event('death')])).toMatchObject([{ effect: 'kill' }]);
    expect(planOnce(many(100, event('death')))).toMatchObject([{ effect: 'crunch' }]);
  });

  test('a bigger crunch is louder, up to a limit', () => {
    const [small, big, vast] = [10, 100, 20_000].map(
      (count) => planOnce(many(count, event('death')))[0].gain,
    );
    expect(big).toBeGreaterThan(small);
    expect(vast).toBeLessThan(1.5);
  });

  test('kills spread over a few ticks crunch too, but a steady trickle does not', () => {
    const planner = new Planner();
    const burst = [0, 1, 2, 3].flatMap((tick) => planner.plan(many(3, event('death')), CENTRE, tick / 60));
    expect(burst.map(({ effect }) => effect)).toContain('crunch');
    const trickle = repeat(new Planner(), event('death'), 100, 0.1);
    expect(new Set(trickle.map(({ effect }) => effect))).toEqual(new Set(['kill']));
  });

  test('a peak fight starts under 80 voices a second, and loses no turning point', () => {
    const planner = new Planner();
    const voices = Array.from({ length: FIGHT_SECONDS * 60 }, (_, tick) =>
      planner.plan(fightEvents(tick), CENTRE, tick / 60),
    ).flat();
    expect(voices.length / FIGHT_SECONDS).toBeLessThan(80);
    expect(voices.map(({ effect }) => effect)).toEqual(
      expect.arrayContaining([
        'podLand',
        'herd',
        'pylonFall',
        'levelUp',
        'sentinel-arrives',
        'sentinel-dies',
        'hurt',
      ]),
    );
  });

  test('with every slot taken, damage to the ship is still heard and a distant skirmish is not', () => {
    const planner = new Planner();
    const loud = (Object.keys(EFFECTS) as EffectName[]).filter((name) => EFFECTS[name].rank === Rank.Player);
    const slots = loud.flatMap((name) => planner.planCue(name, 0)).map(({ slot }) => slot);
    expect(loud.length).toBeGreaterThan(MOST_VOICES);
    expect(new Set(slots).size).toBe(MOST_VOICES);
    const events = [event('melee'), event('hit', { layer: Layer.Ship, by: 'enemy' })];
    expect(planner.plan(events, CENTRE, 0.01)).toMatchObject([{ effect: 'hurt', gain: 1 }]);
  });

  test('lesser sounds make way for a turning point', () => {
    const [, ducked] = planOnce([event('dash'), event('milestone', { deed: 'pylonFall' })]);
    expect(ducked.gain).toBeLessThan(0.6 * planOnce([event('dash')])[0].gain);
  });
});

describe('place', () => {
  test('a sound comes from its side of the listener, and fades with distance', () => {
    const listener = { x: 500, y: 0 };
    const [left] = planOnce([event('death', { x: 450 })], listener);
    const [farRight] = planOnce([event('death', { x: 620 })], listener);
    expect(left.pan).toBeLessThan(0);
    expect(farRight.pan).toBeGreaterThan(-left.pan);
    expect(farRight.gain).toBeLessThan(left.gain / 2);
  });

  test('across the map a kill is silent, but the Core under attack is heard from its side', () => {
    const events = [event('death', { x: -500 }), event('hit', { x: -500, layer: Layer.Core, by: 'enemy' })];
    expect(planOnce(events)).toMatchObject([{ effect: 'coreAlarm', pan: expect.closeTo(-0.75) }]);
  });

  test('a listener who is nowhere hears nothing, rather than passing NaN to the device', () => {
    expect(planOnce([event('death'), event('milestone', { deed: 'pylonFall' })], { x: NaN, y: 0 })).toEqual(
      [],
    );
  });
});

describe('pitch', () => {
  test('no two shots are alike', () => {
    const pitches = repeat(new Planner(), event('fire', { weapon: 'pulse' }), 20, 0.2).map(
      (voice) => voice.semitones,
    );
    expect(new Set(pitches).size).toBe(20);
    expect(Math.max(...pitches.map(Math.abs))).toBeLessThan(1);
  });

  test.each(['slam', 'orb'] as const)(
    'a run of %ss climbs the scale, and starts again after a rest',
    (type) => {
      const planner = new Planner();
      const run = repeat(planner, event(type), 40, 0.25);
      expect(run.slice(0, 7).map(({ semitones }) => semitones)).toEqual([0, 3, 5, 7, 10, 12, 15]);
      expect(run[6].gain).toBeGreaterThan(run[0].gain);
      for (const { semitones } of run) {
        expect(PENTATONIC).toContain(semitones % 12);
        expect(semitones).toBeLessThan(24);
      }
      expect(repeat(planner, event(type), 1, 0, 20)).toMatchObject([{ semitones: 0 }]);
    },
  );
});

test('a throw is as loud as its load is heavy', () => {
  const gainOf = (fullness) => new Planner().plan([event('throwImpact', { fullness })], CENTRE, 0)[0].gain;
  expect(gainOf(0.04)).toBeLessThan(gainOf(1) / 2);
});
