// Holds one subject, named by its arguments, and answers questions about it. Each has a process to itself, so
// that none inherits another's heap or compiled code.
import { crowd, crowdWithStrays, heap, separation } from './subjects/crowds';
import { busySector } from './subjects/forks';
import { historyCost } from './subjects/history';
import { laneBattles } from './subjects/lanes';
import { allocation } from './subjects/memory';
import { campaigns, lateFlood, releaseFlood, soak } from './subjects/runs';

const SUBJECTS = {
  crowd,
  crowdWithStrays,
  busySector,
  historyCost,
  heap,
  separation,
  laneBattles,
  allocation,
  lateFlood,
  releaseFlood,
  soak,
  campaigns,
};
export type Subjects = typeof SUBJECTS;

export interface Subject {
  /** Times one more batch, and returns the milliseconds of a tick. */
  time?: () => number;
  /** Whatever else there is to report, once the timing is over. */
  describe?: () => object;
}

const [name, ...given] = JSON.parse(process.argv[2]) as [keyof Subjects, ...never[]];
const prepare: (...given: never[]) => Subject | Promise<Subject> = SUBJECTS[name];
const subject = await prepare(...given);
process.on('message', (question: keyof Subject) => process.send!({ answer: subject[question]!() }));
process.on('disconnect', () => process.exit());
process.send!({ answer: Object.keys(subject) });
