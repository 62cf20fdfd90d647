import { RunRecorder } from '../../src/app/runRecorder';
import { SaveStore } from '../../src/app/storage';
import { CONTENT } from '../../src/content';
import { newSave } from '../../src/formats/save';
import { runOptions } from '../../src/progress/options';
import { startRun } from '../../src/sim/run/start';

/** A real run at its start, as a new player would get it. */
export function freshRun(options = {}) {
  return startRun(CONTENT, { ...runOptions(newSave(), CONTENT, 'campaign', 1), ...options });
}

/** A run that was lost after a minute, with whatever else is given. */
export function endedRun({ options = {}, tally = {}, build = {}, ...rest } = {}) {
  const run = freshRun(options);
  Object.assign(run.tally, tally);
  Object.assign(run.world.players[0].build, build);
  return Object.assign(run, { outcome: 'lost', ticks: 3600, score: 100 }, rest);
}

/** The save and the result after a run that was flown in one sitting. */
export function settleRun(save, runTicket, run) {
  const store = new SaveStore(() => null, save);
  const recorder = new RunRecorder({ mode: run.options.mode, map: run.customMap }, run, runTicket, store);
  recorder.end();
  return { save: store.save, earnings: recorder.earnings };
}

export function ticket(id, assisted = false) {
  return { id, assisted };
}
