import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { summonBoss } from '../../../src/sim/run/director';
import { resumeRun } from '../../../src/sim/run/start';
import { positionOf, shipIndex } from '../../../src/sim/state/body';
import { Layer } from '../../../src/sim/state/layers';
import { ticksIn } from '../../../src/sim/time';
import { advance, becalm, begin } from './support';

const FRAILEST_HULL = Math.min(...CONTENT.ships.map(({ health }) => health));
const LAST_PHASE = 0.2;
const BOSSES = CONTENT.sectors.flatMap(({ bosses }, sector) => bosses.map(({ id }) => ({ id, sector })));

// A boss's blow is multiplied by its sector and again for two pilots, so no one table shows how hard it is.
test.each(BOSSES)('no blow of the $id costs one of two pilots a whole hull', ({ id, sector }) => {
  const { checkpoint } = begin({ secondShip: 'wisp' });
  const run = resumeRun(CONTENT, { ...checkpoint, sector, route: { ...checkpoint.route, boss: id } });
  const { world } = run;
  const { bodies } = world;
  summonBoss(run);
  const blows = [];
  for (let second = 0; second < 30; second++) {
    const boss = bodies.indexOf(run.sector.boss);
    const { x, y } = positionOf(world, boss);
    bodies.health[boss] = LAST_PHASE * bodies.maximumHealth[boss];
    for (const player of world.players) {
      const ship = shipIndex(world, player);
      bodies.health[ship] = bodies.maximumHealth[ship] = 1e6;
      bodies.place(ship, x - 45, y + 10 * player.seat);
    }
    const hits = advance(becalm(run), ticksIn(1)).filter(({ type }) => type === 'hit');
    blows.push(...hits.filter(({ layer, cause }) => layer === Layer.Ship && cause.startsWith(id)));
  }
  expect(blows.length).toBeGreaterThan(2);
  expect(Math.max(...blows.map(({ lost }) => lost))).toBeLessThan(FRAILEST_HULL);
});
