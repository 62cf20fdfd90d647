// @module-tag soak
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot, startRun } from '../../src';
import type { RunInput } from '../../src/api/types';

test('the inputs of a whole campaign replay it, from its start and from forks taken along the way', () => {
  const LATER = 1000;
  const property = fc.property(fc.nat(1e6), fc.integer({ min: 2000, max: 4000 }), (seed, interval) => {
    const [run, bot] = [startRun({ seed }), createBot({ skill: 'novice', seed })];
    const inputs: (RunInput | number)[] = [];
    const take = (taker, input) => (typeof input === 'number' ? taker.choose(input) : taker.step(input));
    const forks = new Map();
    while (!run.outcome) {
      if (inputs.length % interval === 0 || run.choice()?.type === 'route')
        forks.set(inputs.length + LATER, run.fork());
      inputs.push(run.choice() ? bot.pick(run) : bot.input(run));
      take(run, inputs.at(-1));
      const due = forks.get(inputs.length);
      if (!due) continue;
      for (const input of inputs.slice(-LATER)) take(due, input);
      expect(due.hash()).toBe(run.hash());
    }
    expect(inputs.length).toBeGreaterThan(LATER);

    const replay = startRun({ seed });
    for (const input of JSON.parse(JSON.stringify(inputs))) take(replay, input);
    expect([replay.outcome, replay.hash()]).toEqual([run.outcome, run.hash()]);
  });
  fc.assert(property, { seed: 12, numRuns: 1, endOnFailure: true });
});
