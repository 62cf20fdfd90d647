// Apart from run.ts, whose declarations are shipped and so must not lead to the simulation's types.
import { FormatError } from '../formats/error';
import type { Run as RunState } from '../sim/read';
import type { Run } from './types';

export const runStates = new WeakMap<Run, RunState>();

/** The state behind a run that was handed out, for a bot to look at. */
export function stateOf(run: Run): RunState {
  const state = runStates.get(run);
  if (!state) throw new FormatError('run: expected what startRun() or fork() returned');
  return state;
}
