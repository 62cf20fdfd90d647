// Takes one measurement, named by its arguments, and prints it as JSON. Each has a process to itself, so that
// none inherits another's heap or compiled code.
import { timeCrowd, timeFloor, timeSeparation } from './crowds';
import { timeLanes } from './lanes';
import { measureAllocation } from './memory';

const PROBES = { timeCrowd, timeFloor, timeSeparation, timeLanes, measureAllocation };
export type Probes = typeof PROBES;

const [name, ...given] = JSON.parse(process.argv[2]) as [keyof Probes, ...never[]];
const probe: (...given: never[]) => unknown = PROBES[name];
process.stdout.write(`\n${JSON.stringify(await probe(...given))}`, () => process.exit());
