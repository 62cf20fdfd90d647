import { CONTENT } from '../../src/content';
import { newSave } from '../../src/formats/save';
import { runOptions } from '../../src/progress/options';
import { startRun } from '../../src/sim/run/start';

/** A real run at its start, as a new player would get it. */
export function freshRun(options = {}) {
  return startRun(CONTENT, { ...runOptions(newSave(), CONTENT, 'campaign', 1), ...options });
}

/** A run that was lost after a minute, with whatever else is given. */
export function endedRun({ options = {}, tally = {}, ...rest } = {}) {
  const run = freshRun(options);
  Object.assign(run.tally, tally);
  return Object.assign(run, { outcome: 'lost', ticks: 3600, score: 100 }, rest);
}

export function ticket(id, assisted = false) {
  return { id, assisted };
}
