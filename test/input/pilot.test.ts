import { describe, expect, test } from 'vitest';
import { Pilot } from '../../src/input/pilot';
import { CENTRED } from '../../src/input/sticks';
import { IDLE, NO_DROP } from '../../src/sim/state/input';

function tick(pilot, { held = [], autoAim = false, autoFire = false, ...hands } = {}) {
  const rest = { device: 'mouse', thrustStick: CENTRED, aimStick: CENTRED, pointer: CENTRED };
  return pilot.command(
    { ...rest, isHeld: (action) => held.includes(action), ...hands },
    { autoAim, autoFire },
  );
}

test('hands off give the idle command', () => {
  expect(tick(new Pilot())).toEqual(IDLE);
});

test('a diagonal is no faster, and opposite keys cancel', () => {
  const { moveX, moveY } = tick(new Pilot(), { held: ['up', 'right'] });
  expect([moveX, moveY]).toEqual([expect.closeTo(Math.SQRT1_2), expect.closeTo(-Math.SQRT1_2)]);
  expect(tick(new Pilot(), { held: ['left', 'right'] })).toEqual(IDLE);
});

test('a tap between two ticks counts in the next one only', () => {
  const pilot = new Pilot();
  for (const action of ['left', 'fire', 'dash'] as const) pilot.press(action);
  expect(tick(pilot)).toMatchObject({ moveX: -1, fire: true, dash: true });
  expect(tick(pilot, { held: ['dash'] })).toEqual(IDLE);
});

test('presses made just before a menu do not act after it', () => {
  const pilot = new Pilot();
  pilot.press('dash');
  pilot.press('squad2');
  pilot.forgetPresses();
  expect(tick(pilot)).toEqual(IDLE);
});

describe('squads', () => {
  test('two drops within a tick both happen, and the drop key repeats the last kind', () => {
    const pilot = new Pilot();
    for (const action of ['squad1', 'squad3', 'drop'] as const) pilot.press(action);
    expect([1, 2, 3, 4].map(() => tick(pilot).drop)).toEqual([0, 2, 2, NO_DROP]);
  });

  test("the selection wraps round the run's squads, and a missing one is ignored", () => {
    const pilot = new Pilot();
    pilot.setSquadCount(3);
    pilot.press('previousSquad');
    pilot.press('squad4');
    expect([pilot.selectedSlot, tick(pilot).drop]).toEqual([2, NO_DROP]);
    pilot.setSquadCount(3);
    expect(pilot.selectedSlot, 'a new run starts on its first squad').toBe(0);
  });
});

const pointer = { x: 30, y: -40 };
const aimStick = { x: 0, y: 1 };

test.each([
  ['the mouse aims without firing', { pointer }, { aimX: 30, aimY: -40, fire: false, autoAim: false }],
  ['the keyboard alone aims and fires itself', { device: 'keyboard' }, { fire: true, autoAim: true }],
  ['so does touch', { device: 'touch' }, { fire: true, autoAim: true }],
  ['a right thumb takes over', { device: 'touch', aimStick }, { aimY: 1, fire: true, autoAim: false }],
  ['a resting pad holds fire', { device: 'gamepad', pointer }, { aimX: 0, fire: false, autoAim: false }],
  [
    'the right stick beats auto-aim',
    { device: 'gamepad', aimStick, autoAim: true },
    { fire: true, autoAim: false },
  ],
  [
    'auto-fire alone follows the mouse',
    { pointer, autoFire: true },
    { aimX: 30, fire: true, autoAim: false },
  ],
  ['auto-aim alone waits for the trigger', { autoAim: true }, { fire: false, autoAim: true }],
  ['auto-aim alone aims a held trigger', { autoAim: true, held: ['fire'] }, { fire: true, autoAim: true }],
  [
    'with both, the trigger takes the aim',
    { autoAim: true, autoFire: true, held: ['fire'] },
    { autoAim: false },
  ],
])('%s', (_, hands, expected) => {
  expect(tick(new Pilot(), hands)).toMatchObject(expected);
});
