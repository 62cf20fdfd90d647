import { GCProfiler, getHeapStatistics } from 'node:v8';
import { stepStaging } from '../../src/sim/scenario/staging';
import { packedCrowd } from './crowds';

const WARMING_TICKS = 3000;
const COUNTED_TICKS = 640;

/** Megabytes in use after a full collection, typed arrays included. */
export function liveMegabytes() {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc.');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** Bytes allocated in a tick of a packed crowd: the heap's growth, and whatever was collected meanwhile. */
export function measureAllocation(count: number) {
  const staging = packedCrowd(count);
  // The same number of ticks at every size, since code is optimised by how often it is called.
  while (staging.world.tick < WARMING_TICKS) stepStaging(staging);
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  for (let tick = 0; tick < COUNTED_TICKS; tick++) stepStaging(staging);
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes / COUNTED_TICKS;
}
