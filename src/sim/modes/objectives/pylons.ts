// Escort troops to the enemy's pylons, and hold each one's shield open with the ship's beam while they break it.
import { unit } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { Layer } from '../../state/layers';
import type { Objective } from '../../state/modes';
import type { Run } from '../../state/run';
import type { Structure, World } from '../../state/world';
import { kill } from '../../systems/combat/death';
import { spawnStructure } from '../../systems/spawn';
import { isInBeam } from './beam';
import { reachMilestone, weakenLanes } from './milestones';

/** Troops this near a pylon are striking it, or about to. */
const BESIEGING_DISTANCE = 55;

function standing({ structures }: World): Structure[] {
  return structures.filter(({ role, fallen }) => role === 'pylon' && !fallen);
}

/** How many more must fall. */
function left({ world, sector: { map } }: Run): number {
  return Math.max(0, map.pylonsForBoss - map.pylons.length + standing(world).length);
}

function advice(run: Run): string {
  const { world } = run;
  const besieged = standing(world).filter(
    (pylon) => world.physics.space.find(pylon.x, pylon.y, BESIEGING_DISTANCE, Layer.AllyTroop) > 0,
  );
  if (besieged.some(({ shielded }) => !shielded)) return 'Stay near the pylon until it falls';
  if (besieged.length > 0) return 'Join your troops at the pylon';
  return left(run) === 1 ? 'Escort your troops to one more pylon' : 'Escort your troops to a pylon';
}

function topple(run: Run, pylon: Structure): void {
  const { world } = run;
  const { x, y, lane } = pylon;
  reachMilestone(run, { deed: 'pylonFall', at: pylon, left: left(run), hands: 1 });
  weakenLanes(run, lane);
  const garrison = [...world.troops.values()].filter(
    (troop) => troop.team === 'enemy' && troop.lane.index === lane,
  );
  for (const troop of garrison.filter((_, order) => order % 2 === 0)) {
    const index = world.bodies.indexOf(troop.body);
    const direction = unit(world.bodies.x[index] - x, world.bodies.y[index] - y);
    kill(world, index, { by: 'ship', cause: 'shock-ring', direction });
  }
}

export const pylons = behaviour('pylons', (): Objective => ({
  begin({ world, sector }) {
    for (const pylon of sector.map.pylons) spawnStructure(world, 'pylon', pylon, sector.plan.scale);
  },
  tick(run) {
    const { world } = run;
    for (const pylon of standing(world)) pylon.shielded = !isInBeam(world, pylon);
    return left(run) === 0;
  },
  hear(run, event) {
    if (event.type !== 'death' || event.layer !== Layer.Pylon) return;
    for (const pylon of run.world.structures) if (pylon.body === event.body) topple(run, pylon);
  },
  goals: ({ world }) =>
    standing(world).map(({ x, y, radius, lane }) => ({ x, y, radius, lane, task: 'escort', badge: 'pylon' })),
  brief(run) {
    const most = run.sector.map.pylonsForBoss;
    return { line: advice(run), gauge: { type: 'tally', label: 'Pylons', value: most - left(run), most } };
  },
}));
