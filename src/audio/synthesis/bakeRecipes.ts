import type { Recipe } from './recipe';
import { toBuffer, type Channels } from './samples';

/** Synthesises recipes in a worker, in the table's order, and hands over each as it is ready. */
export function bakeRecipes<Name extends string>(
  recipes: Readonly<Record<Name, Recipe>>,
  onReady: (name: Name, buffer: AudioBuffer) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const waiting = Object.keys(recipes) as Name[];
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Channels>): void => {
      onReady(waiting.shift() as Name, toBuffer(data));
      if (waiting.length > 0) return;
      worker.terminate();
      resolve();
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(`The sound worker failed: ${event.message ?? 'it could not be loaded'}`));
    };
    for (const name of waiting) worker.postMessage(recipes[name]);
  });
}
