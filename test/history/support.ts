import { createBot } from '../../src/bots';
import { RunSession } from '../../src/app/sessions/runSession';
import { History } from '../../src/history/history';
import { stepThrough } from '../../src/history/moment';
import { fork, IDLE } from '../../src/sim';

/** A bot flies the run through a history, as it does in a page. */
export function recorded(run, skill = 'expert') {
  const history = new History(run);
  const session = new RunSession(run, createBot(skill, 1), history);
  const play = (ticks, isDone = () => false) => {
    for (let done = 0; done < ticks && !isDone(); done++) if (!session.step(() => IDLE)) break;
  };
  return { history, play };
}

/** The run on the footage's last tick. */
export function playedOut(footage) {
  const run = fork(footage.start);
  for (let tick = run.world.tick; tick < footage.to; tick++) stepThrough(footage, run);
  return run;
}
