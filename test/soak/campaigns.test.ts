// Whole runs, which double as a soak: every trial checks the invariants once a second.
// @module-tag soak
import { expect, test } from 'vitest';
import { ROWS } from '../../scripts/balance/setups';
import { playTrial } from '../../scripts/balance/trial';
import { createBot } from '../../src/bots';
import { CONTENT } from '../../src/content';
import { Random } from '../../src/sim/math/random';
import { IDLE } from '../../src/sim/state/input';

const row = (name: string) => ROWS.find((each) => each.name === name)!;

test('the expert wins a campaign on one of five seeds', () => {
  const wins = (seed: number) => {
    const trial = playTrial(row('expert'), seed);
    expect(trial.faults).toEqual([]);
    return trial.cleared === 3;
  };
  expect([1, 2, 3, 4, 5].some(wins)).toBe(true);
});

test.each(['idle', 'kiter', 'circles for ever'])('a pilot that is "%s" loses the first sector', (name) => {
  expect(playTrial(row(name), 1)).toMatchObject({ cleared: 0, faults: [] });
});

test('left alone, the enemy wins the lanes and destroys the Core', () => {
  const hiding = { ...row('sits in a corner'), bot: () => createBot('idle', 1) };
  const trial = playTrial(
    hiding,
    1,
    ({
      world: {
        players: [{ ship }],
        bodies,
        terrain: { arena },
      },
    }) => {
      ship.graceTicks = 10;
      bodies.place(bodies.indexOf(ship.body), arena.width / 2 - 5, arena.height / 2 - 5);
    },
  );
  expect(trial).toMatchObject({ lost: 'core' });
});

test.each(CONTENT.ships.map(({ id }, order) => [id, order] as const))(
  'random commands in %s keep every invariant, and end',
  (ship, order) => {
    const random = new Random(order);
    let command = IDLE;
    const bot = () => ({
      choose: ({ choice }) => random.below((choice.offers ?? choice.routes).length),
      command() {
        if (!random.chance(0.05)) return command;
        const [moveX, moveY, aimX, aimY] = [0, 0, 0, 0].map(() => random.between(-2, 2));
        const [fire, autoAim, dash, grab, rally] = [0.8, 0.5, 0.2, 0.4, 0.2].map((odds) =>
          random.chance(odds),
        );
        const drop = random.below(7) - 1;
        return (command = { moveX, moveY, aimX, aimY, fire, autoAim, dash, grab, rally, drop });
      },
    });
    const trial = playTrial({ bot, options: { ship, curse: order } }, order);
    expect(trial.faults).toEqual([]);
    expect(trial.lost).not.toBeNull();
  },
);
