// @module-tag soak
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content';
import { deploy } from '../../src/sim/run/armies';
import { byId } from '../../src/sim/state/content';
import { Layer } from '../../src/sim/state/layers';
import { vanish } from '../../src/sim/systems/combat/death';
import { dismissTroops, open, SECOND } from '../sim/objectives/support';
import { advance, protect } from '../sim/run/support';
import { watchInvariants } from '../support/invariants';

const CASES = CONTENT.sectors.flatMap(({ maps }) =>
  maps.flatMap(({ id }) => ['breach', 'payload', 'dam', 'nests'].map((objective) => [objective, id])),
);

test.each(CASES)(
  'troops from anywhere on a lane find their way to the work, in %s on %s',
  (objective, map) => {
    const run = protect(open(objective, map));
    const { world } = run;
    run.sector.plan = { ...run.sector.plan, herds: [] };
    dismissTroops(run);
    for (const lane of world.lanes)
      for (const share of [0.15, 0.35, 0.55, 0.75, 0.95])
        deploy(run, 'ally', lane, lane.length * share, [byId(CONTENT.troops, 'bulwark')]);
    const findFaults = watchInvariants(run);
    for (let second = 0; second < 70; second++) {
      dismissTroops(run, 'enemy');
      for (const index of world.physics.space.within({ x: 0, y: 0 }, 1000, Layer.Swarm)) vanish(world, index);
      advance(run, SECOND);
      expect(findFaults()).toEqual([]);
    }
  },
);
