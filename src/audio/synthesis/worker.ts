import type { Recipe } from './recipe';
import { synthesise } from './synthesise';

self.onmessage = ({ data }: MessageEvent<Recipe>): void => {
  const channels = synthesise(data);
  self.postMessage(channels, { transfer: channels.map((samples) => samples.buffer) });
};
