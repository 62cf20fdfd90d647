// The campaign: sectors in a row, each with two armies, an enemy commander and a swarm that hunts the ships.
import { distanceBetween, type Point } from '../math/vector';
import { enemyOpening, sendFreeTroops, sendOpeningTroops } from '../run/armies';
import { placeOnALane } from '../run/arrivals';
import { OVERTIME_TICK } from '../run/clock';
import { commandEnemy } from '../run/commander';
import { sendOpeningHerd, sendHerds } from '../run/herds';
import { behaviour } from '../state/behaviour';
import type { Mode } from '../state/modes';
import { pointOnLane } from '../terrain/lane';

/** Room for the largest swarm, what it splits into, its dead and both armies. */
const CAPACITY = 6000;
/** The ship starts this far behind the first clash. */
const START_SETBACK = 50;
/** Where lanes cross, the place behind one lane's clash can be in the middle of another's. */
const START_SAFETY = 55;

export const campaign = behaviour('campaign', (): Mode => ({
  sectors: (content) => content.sectors,
  capacity: () => CAPACITY,
  startingPlace(world) {
    const foes = world.lanes.map((lane) => pointOnLane(lane, enemyOpening(lane), 0));
    const isSafe = (place: Point): boolean => foes.every((foe) => distanceBetween(foe, place) > START_SAFETY);
    return placeOnALane(world, (lane) => lane.length / 2 - START_SETBACK, isSafe);
  },
  open(run) {
    sendOpeningTroops(run);
    sendOpeningHerd(run);
  },
  tick(run) {
    const { world, sector } = run;
    if (world.tick === OVERTIME_TICK) {
      sector.overtime = true;
      world.raised.push({ type: 'overtime' });
    }
    sendFreeTroops(run);
    commandEnemy(run);
    sendHerds(run);
  },
}));
