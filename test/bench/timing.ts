/** Ticks are timed in batches this long, so that each holds its share of sorting and garbage collection. */
const BATCH_MILLISECONDS = 120;
const MOST_BATCHES = 15;
const FEWEST_BATCHES = 3;
const PATIENCE_MILLISECONDS = 2500;

export function median(values: readonly number[]) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

function processorMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Reads the lesser of the time that passed and the processor time used. The first counts other programs on a
 * busy machine, and the second counts the engine's helper threads on an idle one.
 */
export function stopwatch() {
  const [began, used] = [performance.now(), processorMilliseconds()];
  return () => Math.min(performance.now() - began, processorMilliseconds() - used);
}

/** The median batch's mean milliseconds for one tick. A batch is a whole number of `cycle`s. */
export function timeTicks(tick: () => void, cycle = 1) {
  const means: number[] = [];
  const total = stopwatch();
  while (means.length < FEWEST_BATCHES || (means.length < MOST_BATCHES && total() < PATIENCE_MILLISECONDS)) {
    const elapsed = stopwatch();
    let ticks = 0;
    do for (let step = 0; step < cycle; step++, ticks++) tick();
    while (elapsed() < BATCH_MILLISECONDS);
    means.push(elapsed() / ticks);
  }
  return median(means);
}
