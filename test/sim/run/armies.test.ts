import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { describeOffer } from '../../../src/content/cards';
import { PROMOTION_GAIN } from '../../../src/content/promotion';
import { armour } from '../../../src/sim/behaviours/effects/armour';
import { deploy, troopsOn } from '../../../src/sim/run/armies';
import { takeOffer } from '../../../src/sim/run/levels';
import { resumeRun } from '../../../src/sim/run/start';
import { equip } from '../../../src/sim/systems/pilots/loadout';
import { advance, becalm, begin, hit } from './support';

const TOP_LEVEL = { type: 'weapon', id: 'pulse', rank: 5 } as const;
const EVOLUTION = { type: 'evolution', id: 'pulse', rank: 6 } as const;
const BRANCH = { type: 'upgrade', id: 'whirlpool', rank: 1 } as const;
const CAPSTONE = { type: 'upgrade', id: 'avalanche', rank: 1 } as const;

/** The health and the power of a lancer that lands after these cards are taken, as shares of a plain one's. */
function lancerAfter(offers) {
  const run = begin();
  const { bodies, lanes, players } = run.world;
  for (const offer of offers) takeOffer(run, players[0], offer);
  const lancer = bodies.indexOf(deploy(run, 'ally', lanes[0], 60, [CONTENT.troops[0]])[0]);
  return [bodies.maximumHealth[lancer] / CONTENT.troops[0].health, bodies.power[lancer]];
}

describe('a promotion', () => {
  test.each([
    ['no other card', [TOP_LEVEL, BRANCH], 0],
    ['an evolution', [EVOLUTION], 1],
    ['a capstone', [CAPSTONE], 1],
    ['each of the two', [EVOLUTION, CAPSTONE], 2],
  ])('comes with %s', (_, offers, promotions) => {
    const share = expect.closeTo(1 + promotions * PROMOTION_GAIN);
    expect(lancerAfter(offers)).toEqual([share, share]);
  });

  test('is promised by the cards that bring one, and by no other', () => {
    const promise = `Promotes your army: +${Math.round(100 * PROMOTION_GAIN)}% health and damage`;
    expect([TOP_LEVEL, EVOLUTION, BRANCH, CAPSTONE].map((offer) => describeOffer(offer).promotion)).toEqual([
      undefined,
      promise,
      undefined,
      promise,
    ]);
  });
});

test("armour turns some of an enemy troop's blow from the Core", () => {
  const run = becalm(begin());
  const modifier = { effects: [armour({ troops: 1, ship: 1, core: 0.25, bites: 1 })] };
  equip(run.world, [{ key: 'armour', modifier, rank: 1, player: null }]);
  hit(run, run.sector.core, 'enemy', 100);
  expect(advance(run, 1)).toContainEqual(expect.objectContaining({ body: run.sector.core, lost: 25 }));
});

test.each([
  { sector: 0, map: 'causeway', lanes: 3, enemyShort: 0 },
  { sector: 1, map: 'rift', lanes: 3, enemyShort: 0 },
  { sector: 2, map: 'crucible', lanes: 4, enemyShort: 1 },
])(
  "each of $map's $lanes lanes opens with two of its sector's waves",
  ({ sector, map, lanes, enemyShort }) => {
    const { checkpoint } = begin();
    const run = resumeRun(CONTENT, { ...checkpoint, sector, route: { ...checkpoint.route, map } });
    const { ally, enemy } = CONTENT.sectors[sector].freeTroops;
    const counts = (team) => run.world.lanes.map((lane) => troopsOn(run, team, lane).length);
    expect(counts('ally')).toEqual(Array(lanes).fill(2 * ally));
    expect(counts('enemy')).toEqual(Array(lanes).fill(2 * (enemy - enemyShort)));
  },
);
