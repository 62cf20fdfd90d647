// What the players should be doing: the sector's objective until its boss comes out, and then that.
import type { Disc } from '../math/vector';
import { NONE } from '../physics/bodies';
import { actorOf, isOpen } from '../state/actors';
import { behaviourOf } from '../state/behaviour';
import { healthShare, kindOf, livingIndex, positionOf } from '../state/body';
import type { Briefing, Goal, Objective } from '../state/modes';
import type { Run } from '../state/run';

export function objectiveOf({ sector }: Run): Objective {
  return behaviourOf(sector.objective.rules);
}

export function weakSpotOf({ world, sector }: Run): Disc | null {
  const boss = livingIndex(world, sector.boss);
  const actor = boss === NONE ? undefined : actorOf(world, boss);
  const find = sector.bossKind?.weakSpot;
  return actor && find ? behaviourOf(find)(world, actor) : null;
}

export function goalsOf(run: Run): Goal[] {
  const { world, sector } = run;
  if (sector.stage === 'objective')
    return sector.metTick === NONE ? objectiveOf(run).goals(run, sector.memory) : [];
  const boss = livingIndex(world, sector.boss);
  if (boss === NONE) return [];
  const { id, radius } = kindOf(world, boss);
  const tactic = isOpen(world, actorOf(world, boss)) || weakSpotOf(run) ? undefined : sector.bossKind?.tactic;
  return [{ ...positionOf(world, boss), radius, task: 'destroy', badge: id, lane: NONE, tactic }];
}

export function isBreach({ strain }: Goal): boolean {
  return strain === 1;
}

export function briefingOf(run: Run): Briefing {
  const { world, sector } = run;
  if (sector.stage === 'objective')
    return sector.metTick === NONE
      ? objectiveOf(run).brief(run, sector.memory)
      : { line: 'Something is coming from the gate', gauge: null };
  const boss = livingIndex(world, sector.boss);
  if (boss === NONE || !sector.bossKind) return { line: '', gauge: null };
  const { name, hint, openHint = hint } = sector.bossKind;
  return {
    line: isOpen(world, actorOf(world, boss)) ? openHint : hint,
    gauge: { type: 'health', label: name, value: healthShare(world, boss), most: 1 },
  };
}
