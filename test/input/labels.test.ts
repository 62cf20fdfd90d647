import { expect, test } from 'vitest';
import { DEFAULT_BUTTONS, DEFAULT_KEYS } from '../../src/input/bindings';
import { buttonLabel, keyLabel } from '../../src/input/labels';
import { promptFor } from '../../src/input/prompts';

const AZERTY = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Digit1: '&', Space: ' ', Semicolon: 'm' }));

test.each([
  ['KeyW', 'W', 'Z'],
  ['Digit1', '1', '1'],
  ['Space', 'Space', 'Space'],
  ['Semicolon', ';', 'M'],
  ['ShiftLeft', 'Left Shift', 'Left Shift'],
  ['BracketLeft', '[', '['],
  ['Numpad4', 'Num 4', 'Num 4'],
  ['Mouse2', 'Right click', 'Right click'],
])('%s is %s on an unknown layout and %s on AZERTY', (code, unknown, azerty) => {
  expect([keyLabel(code, new Map()), keyLabel(code, AZERTY)]).toEqual([unknown, azerty]);
});

test("buttons go by their maker's names", () => {
  expect(buttonLabel(5, 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)')).toBe('RB');
  expect(buttonLabel(5, 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)')).toBe('R1');
  expect(buttonLabel(0, '057e-2009-Pro Controller')).toBe('B');
  expect(buttonLabel(19, '')).toBe('Button 19');
});

test.each([
  ['keyboard', ['Z Q S D', 'Space', '1', 'Esc']],
  ['gamepad', ['Left stick', 'RB', '', 'Start']],
  ['touch', ['Left thumb', 'Dash', '', '']],
] as const)('prompts follow the %s', (device, expected) => {
  const labelOf = (code) => (typeof code === 'string' ? keyLabel(code, AZERTY) : buttonLabel(code, ''));
  const controls = { device, keys: DEFAULT_KEYS, buttons: DEFAULT_BUTTONS, labelOf };
  const prompts = ['move', 'dash', 'squad1', 'pause'] as const;
  expect(prompts.map((prompt) => promptFor(prompt, controls))).toEqual(expected);
});
