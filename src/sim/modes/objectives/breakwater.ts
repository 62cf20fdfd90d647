// Hold the gap at the end of each lane, so that the swarm does not reach the Core. It is never met.
import { behaviour } from '../../state/behaviour';
import type { Objective } from '../../state/modes';
import { blast } from '../../systems/combat/blast';
import { heal } from '../../systems/combat/damage';
import { pointOnLane } from '../../terrain/lane';
import { ticksIn } from '../../time';

/** The Core's pulse, which deals with a trickle but not with a breach, and mends the Core a little. */
export const BREAKWATER = { ticks: ticksIn(3), radius: 40, damage: 14, speed: 55, mends: 60 };

export const breakwater = behaviour('breakwater', (): Objective => ({
  begin({ world, sector }) {
    world.quarry = sector.core;
    for (const lane of world.lanes) world.fronts[lane.index] = lane.length;
  },
  tick({ world, sector }) {
    if (world.tick % BREAKWATER.ticks === 0) {
      blast(world, { ...BREAKWATER, at: sector.map.core, by: 'ally', cause: 'core' });
      heal(world, world.bodies.indexOf(sector.core), BREAKWATER.mends);
    }
    return false;
  },
  goals: ({ world }) =>
    world.lanes.map((lane) => ({
      ...pointOnLane(lane, lane.length, 0),
      radius: lane.width / 2,
      task: 'hold',
      badge: 'core',
      lane: lane.index,
    })),
  brief: ({ sector, options }) => ({
    line: 'Drop squads to hold the four gaps',
    gauge: { type: 'level', label: 'Tide', value: sector.swarmCount, most: options.tide },
  }),
}));
