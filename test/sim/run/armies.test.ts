import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { describeOffer } from '../../../src/content/cards';
import { deploy } from '../../../src/sim/run/armies';
import { takeOffer } from '../../../src/sim/run/levels';
import { resumeRun } from '../../../src/sim/run/start';
import { advance, becalm, begin, hit } from './support';

const TOP_LEVEL = { type: 'weapon', id: 'pulse', rank: 5 } as const;
const EVOLUTION = { type: 'evolution', id: 'pulse', rank: 6 } as const;
const BRANCH = { type: 'upgrade', id: 'whirlpool', rank: 1 } as const;
const CAPSTONE = { type: 'upgrade', id: 'avalanche', rank: 1 } as const;

/** The health and the power of a lancer that lands after these cards are taken. */
function lancerAfter(offers) {
  const run = begin();
  const { bodies, lanes, players } = run.world;
  for (const offer of offers) takeOffer(run, players[0], offer);
  const lancer = bodies.indexOf(deploy(run, 'ally', lanes[0], 60, [CONTENT.troops[0]])[0]);
  return [Math.round(bodies.maximumHealth[lancer]), +bodies.power[lancer].toFixed(2)];
}

describe('a promotion', () => {
  test.each([
    ['no other card', [TOP_LEVEL, BRANCH], [120, 1]],
    ['an evolution', [EVOLUTION], [162, 1.35]],
    ['a capstone', [CAPSTONE], [162, 1.35]],
    ['each of the two', [EVOLUTION, CAPSTONE], [204, 1.7]],
  ])('comes with %s', (_, offers, lancer) => {
    expect(lancerAfter(offers)).toEqual(lancer);
  });

  test('is promised by the cards that bring one, and by no other', () => {
    const promise = 'Promotes your army: +35% health and damage';
    expect([TOP_LEVEL, EVOLUTION, BRANCH, CAPSTONE].map((offer) => describeOffer(offer).promotion)).toEqual([
      undefined,
      promise,
      undefined,
      promise,
    ]);
  });
});

test.each([
  [0, 100],
  [2, 55],
])("in sector %i a troop's blow of 100 costs the Core %i", (sector, lost) => {
  const { checkpoint } = begin();
  const route = { ...checkpoint.route, map: CONTENT.sectors[sector].maps[0].id };
  const run = becalm(resumeRun(CONTENT, { ...checkpoint, sector, route }));
  hit(run, run.sector.core, 'enemy', 100);
  const blow = advance(run, 1).find((event) => event.type === 'hit' && event.body === run.sector.core);
  expect(blow.lost).toBeCloseTo(lost);
});
