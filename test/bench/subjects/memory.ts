import { GCProfiler, getHeapStatistics } from 'node:v8';
import { stepStaging } from '../../../src/sim/modes/scenario/staging';
import { packedCrowd } from '../engines/breakline';
import { effort } from '../settings';

const WARMING_TICKS = 2000;
const COUNTED_TICKS = 320;

/** Megabytes in use after a full collection, typed arrays included. */
export function liveMegabytes() {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc.');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** Bytes allocated in a tick: the heap's growth, and whatever was collected meanwhile. */
export function bytesPerTick(tick: () => void) {
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  for (let counted = 0; counted < COUNTED_TICKS; counted++) tick();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes / COUNTED_TICKS;
}

export function allocation(count: number) {
  const staging = packedCrowd(count);
  // The same number of ticks at every size, since code is optimised by how often it is called.
  while (staging.world.tick < effort(WARMING_TICKS)) stepStaging(staging);
  return { describe: () => ({ bytes: bytesPerTick(() => stepStaging(staging)) }) };
}
