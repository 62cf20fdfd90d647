import { type Feat, FEATS, type Unlock } from '../content/feats';
import type { Progress, Save } from '../formats/save';
import { byId, type Content, type Named } from '../sim/read';
import { shipBest } from './ships';

function reached(progress: Progress, { measure }: Feat): number {
  if ('ship' in measure) return shipBest(progress, measure.ship, measure.of);
  return 'total' in measure ? progress.totals[measure.total] : progress.bests[measure.best];
}

/** How far the player has come, from 0 to the feat's goal. */
export function featProgress(save: Save, feat: Feat): number {
  return save.progress.feats.includes(feat.id)
    ? feat.goal
    : Math.min(feat.goal, reached(save.progress, feat));
}

/** The feats whose goals are met, and which have not been awarded. */
export function featsDue(progress: Progress): Feat[] {
  return FEATS.filter((feat) => !progress.feats.includes(feat.id) && reached(progress, feat) >= feat.goal);
}

/** The feat that stands between the player and a ship, troop or weapon; null when it is theirs. */
export function lockedBy(save: Save, table: Unlock['table'], id: string): Feat | null {
  const feat = FEATS.find(({ unlocks }) => unlocks?.table === table && unlocks.id === id);
  return feat && !save.progress.feats.includes(feat.id) ? feat : null;
}

/** For a feat that is awarded away from the result screen. */
export function announceFeat({ name, unlocks, salvage }: Feat, content: Content): string {
  const reward = unlocks
    ? `${byId<Named>(content[unlocks.table], unlocks.id).name} unlocked`
    : `${salvage} salvage`;
  return `${name} (${reward})`;
}

export function unlockedIds(save: Save, content: Content, table: Unlock['table']): string[] {
  return content[table].map(({ id }) => id).filter((id) => !lockedBy(save, table, id));
}

/** Winning at one curse opens the next. */
export function highestCurse(save: Save, content: Content): number {
  return Math.min(Math.floor(save.progress.bests.curses), content.curses.length);
}
