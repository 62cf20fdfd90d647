// Supply spent on walls, in a sector whose objective has any.
import { NONE } from '../physics/bodies';
import { positionOf, shipIndex } from '../state/body';
import { BUILD_SLOT } from '../state/input';
import type { Works } from '../state/modes';
import type { Run } from '../state/run';
import type { Player } from '../state/world';
import { objectiveOf } from './briefing';

export function canBuild(run: Run): boolean {
  return objectiveOf(run).works !== undefined;
}

/** What a player would build by asking now. */
export function worksFor(run: Run, player: Player): Works | null {
  const { world, sector } = run;
  const ship = shipIndex(world, player);
  const { works } = objectiveOf(run);
  return works && ship !== NONE ? works.quote(run, sector.memory, positionOf(world, ship)) : null;
}

export function requestWorks(run: Run, player: Player): void {
  const { world, sector } = run;
  const works = worksFor(run, player);
  if (!works) return;
  if (!works.hasRoom || sector.supply < works.cost) {
    const lacking = works.hasRoom ? works.cost - Math.floor(sector.supply) : 0;
    world.raised.push({ type: 'dropRefused', seat: player.seat, slot: BUILD_SLOT, lacking });
    return;
  }
  sector.supply -= works.cost;
  objectiveOf(run).works?.build(run, sector.memory, positionOf(world, shipIndex(world, player)));
}
