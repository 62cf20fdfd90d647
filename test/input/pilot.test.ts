import { describe, expect, test } from 'vitest';
import { Pilot } from '../../src/input/pilot';
import { CENTRED } from '../../src/input/sticks';
import { IDLE, NO_DROP } from '../../src/sim/state/input';

function tick(
  pilot,
  { held = [], autoAim = false, autoFire = false, gripToggle = false, isGripping = true, ...hands } = {},
) {
  const rest = { device: 'mouse', thrustStick: CENTRED, aimStick: CENTRED, pointer: CENTRED };
  return pilot.command(
    { ...rest, isHeld: (action) => held.includes(action), ...hands },
    { autoAim, autoFire, gripToggle },
    isGripping,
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
  pilot.interrupt();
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
    expect([pilot.selectedSlot.value, tick(pilot).drop]).toEqual([2, NO_DROP]);
    pilot.setSquadCount(3);
    expect(pilot.selectedSlot.value, 'a new run starts on its first squad').toBe(0);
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

describe('the grip', () => {
  // `v` presses, `^` lets go, `|` is a menu and `x` ends the ship's grip. Each `.` is a tick, with `grab` as 1 or 0.
  test.each([
    ['lasts while held', false, 'v..^.', '110'],
    ['keeps a tap between two ticks', false, 'v^..', '10'],
    ['throws if let go and pressed again between two ticks', false, 'v.^v..', '101'],
    ['outlasts a menu, and is thrown by the next hold', false, 'v.|^..v..^.', '111110'],
    ['or by the next tap', false, 'v.|^.v^..', '1110'],
    ['is thrown as usual if held right through a menu', false, 'v.|.^.', '110'],
    ['is not begun by a press just before a menu', false, 'v^|.', '0'],
    ['is let go once it has run out', false, 'v.|^.x.v.', '1101'],
    ['toggles', true, 'v.^..v.^.', '11110'],
    ['toggles across a menu', true, 'v^.|.v^..', '1110'],
    ['needs only one press after a toggle was refused', true, 'v^.xv^..', '101'],
  ])('%s', (_, gripToggle, script, expected) => {
    const pilot = new Pilot();
    const state = { held: [] as string[], gripToggle, isGripping: false };
    let grabs = '';
    for (const sign of script) {
      if (sign === 'v') pilot.press('grip');
      if (sign === 'v' || sign === '^') state.held = sign === 'v' ? ['grip'] : [];
      if (sign === '|') pilot.interrupt();
      if (sign === 'x') state.isGripping = false;
      if (sign !== '.') continue;
      state.isGripping = tick(pilot, state).grab;
      grabs += Number(state.isGripping);
    }
    expect(grabs).toBe(expected);
  });

  test('is thrown where a stick last aimed it, and then auto-aim returns', () => {
    const pilot = new Pilot();
    const pad = { device: 'gamepad', autoAim: true };
    expect(tick(pilot, { ...pad, held: ['grip'] })).toMatchObject({ grab: true, autoAim: true });
    tick(pilot, { ...pad, held: ['grip'], aimStick });
    expect(tick(pilot, pad)).toMatchObject({ grab: false, aimY: 1, autoAim: false });
    expect(tick(pilot, pad).autoAim).toBe(true);
  });

  test('is aimed by a flick of its button between two ticks', () => {
    const pilot = new Pilot();
    tick(pilot, { device: 'touch', held: ['grip'] });
    pilot.aimThrow(aimStick);
    expect(tick(pilot, { device: 'touch' })).toMatchObject({ grab: false, aimY: 1, autoAim: false });
  });
});

test('two quick taps of the rally are a line and a charge, and holding it is one tap', () => {
  const pilot = new Pilot();
  pilot.press('rally');
  pilot.press('rally');
  expect([1, 2, 3, 4, 5].map(() => tick(pilot, { held: ['rally'] }).rally)).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});
