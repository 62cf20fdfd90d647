/** Ticks are timed in batches at least this long, so that each holds its share of garbage collection. */
const BATCH_MILLISECONDS = 80;

function quantile(values: readonly number[], share: number) {
  return values.toSorted((one, other) => one - other)[Math.round((values.length - 1) * share)];
}

export function median(values: readonly number[]) {
  return quantile(values, 0.5);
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

/** The mean milliseconds of a tick in one batch, which is a whole number of `cycle`s. */
export function timeBatch(tick: () => void, cycle = 1) {
  const elapsed = stopwatch();
  let ticks = 0;
  do for (let step = 0; step < cycle; step++, ticks++) tick();
  while (elapsed() < BATCH_MILLISECONDS);
  return elapsed() / ticks;
}

/** Times each contender in turn, round after round, so that a slow spell of the machine falls on all alike. */
export async function interleave(contenders: readonly (() => Promise<number>)[], rounds: number) {
  const samples = contenders.map((): number[] => []);
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const [at, time] of contenders.entries()) samples[at].push(await time());
  }
  return samples.map((times) => summarise(times.slice(1)));
}

function summarise(times: readonly number[]) {
  const milliseconds = median(times);
  return { milliseconds, spread: (quantile(times, 0.75) - quantile(times, 0.25)) / milliseconds };
}

export type Timing = ReturnType<typeof summarise>;
