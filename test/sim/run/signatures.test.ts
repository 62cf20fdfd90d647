import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { byId } from '../../../src/sim/state/content';
import { IDLE } from '../../../src/sim/state/input';
import { equip } from '../../../src/sim/systems/pilots/loadout';
import { dummy, flying } from '../../support/armed';
import { lane } from '../lanes/support';
import { begin } from './support';

const AIM = { ...IDLE, aimX: 1 };
const GRAB = { ...AIM, grab: true };
const RALLY = { ...AIM, rally: true };
const LANES = [lane('lane', [-400, 0], [400, 0])];
const SQUAD = [-8, 0, 8].map((y): ScenarioBody => ({
  id: `${y}`,
  kind: 'lancer',
  team: 'ally',
  lane: 'lane',
  at: [-10, y],
}));

/** One trial, without the ship's signature and then with it. */
function tried<Result>(
  id: string,
  bodies: ScenarioBody[],
  trial: (fight: ReturnType<typeof flying>) => Result,
) {
  return [false, true].map((isSigned) => {
    const fight = flying(id, { lanes: LANES, bodies });
    const [player] = fight.world.players;
    const { signature } = byId(CONTENT.ships, id);
    if (isSigned) equip(fight.world, [{ key: 'signature', modifier: signature, rank: 1, player }]);
    return trial(fight);
  });
}

describe('a signature', () => {
  it.each(CONTENT.ships)('of $id is in force in a run', ({ id, signature }) => {
    const { effects, players } = begin({ ship: id }).world;
    expect(effects.filter(({ key }) => key === 'signature').map(({ ref }) => ref)).toEqual(
      signature.effects ?? [],
    );
    expect(players[0].stats).toMatchObject(signature.factors ?? {});
  });

  it('refills Vanguard’s grip when it sounds a charge', () => {
    const charges = tried('vanguard', SQUAD, (fight) => {
      fight.world.players[0].ship.grip.charge = 0;
      return fight.advance(1, RALLY).advance(1, AIM).advance(1, RALLY).advance(1, AIM).events('gripReady')
        .length;
    });
    expect(charges).toEqual([0, 1]);
  });

  it('has Wisp ready to grip again sooner', () => {
    const ready = tried(
      'wisp',
      [dummy('load', [12, 0])],
      (fight) => fight.advance(20, GRAB).advance(80, AIM).events('gripReady').length,
    );
    expect(ready).toEqual([0, 1]);
  });

  it('bursts Anvil’s throw, which moves what the ball would miss', () => {
    const bodies = [dummy('load', [12, 0], { mass: 100 }), dummy('mark', [60, 0]), dummy('aside', [52, 13])];
    const moved = tried(
      'anvil',
      bodies,
      (fight) => fight.advance(30, GRAB).advance(60, AIM).body('aside').y > 20,
    );
    expect(moved).toEqual([false, true]);
  });

  it('marches Shepherd’s line along with it', () => {
    const [left, brought] = tried(
      'shepherd',
      SQUAD,
      (fight) =>
        fight
          .advance(1, RALLY)
          .advance(240, { ...AIM, moveX: 0.4 })
          .body('0').x,
    );
    expect(brought - left).toBeGreaterThan(60);
  });

  it('lets Heron lift what is far ahead, and not what is beside', () => {
    const bodies = [dummy('far', [65, 0]), dummy('beside', [15, 15])];
    const held = tried('heron', bodies, (fight) =>
      fight
        .advance(60, GRAB)
        .bodies()
        .filter((body) => body.held)
        .map(({ id }) => id),
    );
    expect(held).toEqual([['beside'], ['far']]);
  });

  it('gives Warden a line where there are no troops, which leaves without a death', () => {
    const counts = tried('warden', [], (fight) => [
      fight
        .advance(1, RALLY)
        .advance(60, AIM)
        .bodies()
        .filter(({ order }) => order === 'hold').length,
      fight.advance(1, RALLY).advance(120, AIM).world.troops.size,
      fight.events('death').length,
    ]);
    expect(counts).toEqual([
      [0, 0, 0],
      [4, 0, 0],
    ]);
  });
});
