import { expect, test } from 'vitest';
import { createBot, FormatError, startRun } from '../../src';

const ships = ['vanguard', 'wisp'];

test('a list of inputs flies two ships, and each choice names its player', () => {
  const run = startRun({ seed: 7, ships });
  run.advance(20, [{ move: [1, 0] }, { move: [-1, 0] }]);
  const flying = run.frame().bodies.filter(({ kind }) => kind === 'ship');
  expect(flying.map(({ vx }) => Math.sign(vx))).toEqual([1, -1]);

  const bots = [0, 1].map((player) => createBot({ seed: 7, player }));
  while (!run.choice()) run.step(bots.map((bot) => bot.input(run)));
  for (const [player, bot] of bots.entries()) {
    expect(run.choice()).toMatchObject({ player });
    run.choose(bot.pick(run));
  }
});

test('a list of one ship is the solo run', () => {
  const [listed, plain] = [startRun({ ships: ['wisp'] }), startRun({ ship: 'wisp' })];
  listed.advance(30, [{ fire: true }]);
  plain.advance(30, { fire: true });
  expect(listed.hash()).toBe(plain.hash());
});

test.each([
  [() => startRun({ ships: [] }), /ships: expected a list of one or two ships/],
  [() => startRun({ ships: [...ships, 'wisp'] }), /ships: expected a list of one or two ships/],
  [() => startRun({ ships: ['wisp', 'wasp'] }), /ships\[1\].*wasp/],
  [() => startRun({ ships, ship: 'wisp' }), /not both/],
  [() => startRun({ ships }).step({ fire: true }), /input: expected a list of 2 inputs/],
  [() => startRun({ ships }).step([{}, { drop: 9 }]), /input\[1\].*drop/],
  [() => startRun().step([{}, {}]), /input: expected one input/],
])('a mistake is named: %#', (call, message) => {
  expect(call).toThrow(FormatError);
  expect(call).toThrow(message);
});
