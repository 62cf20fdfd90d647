import { behaviourOf } from '../state/behaviour';
import type { Content, SectorPlan } from '../state/content';
import type { Mode } from '../state/modes';
import type { RunOptions } from '../state/run';

export function modeOf(content: Content, options: RunOptions): Mode {
  return behaviourOf(content.modes[options.mode].rules);
}

export function plansOf(content: Content, options: RunOptions): readonly SectorPlan[] {
  return modeOf(content, options).sectors(content);
}
