import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots';
import { playTick } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { startShowcase } from '../../../src/sim/modes/showcase';

test.each([1, 2, 3])("the title's battle shows a heavy throw within six seconds, seed %i", (seed) => {
  const run = startShowcase(CONTENT, seed);
  const bot = createBot('expert', seed);
  const events = Array.from({ length: 360 }, () => (playTick(run, bot), run.world.events)).flat();
  expect(events.some((event) => event.type === 'throwImpact' && event.fullness > 0.6)).toBe(true);
});
