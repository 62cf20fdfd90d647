// What a hint should tell the player to press.
import { PAD, type Action, type Bindings } from './bindings';
import { isMouseCode } from './mouse';
import type { Device } from './pilot';

export type Prompt = Action | 'move' | 'aim' | 'confirm' | 'back';

interface Controls {
  device: Device;
  keys: Bindings<string>;
  buttons: Bindings<number>;
  labelOf: (code: string | number) => string;
}

const THRUST_ACTIONS = ['up', 'left', 'down', 'right'] as const;

const TOUCH_PROMPTS: Partial<Record<Prompt, string>> = {
  move: 'Left thumb',
  aim: 'Right thumb',
  fire: 'Right thumb',
  dash: 'Dash',
  grip: 'Grip',
  rally: 'Rally',
  drop: 'Squad card',
};

function keyPrompt(prompt: Prompt, controls: Controls): string {
  if (prompt === 'move') return THRUST_ACTIONS.map((action) => keyPrompt(action, controls)).join(' ');
  if (prompt === 'aim') return 'Mouse';
  if (prompt === 'confirm') return controls.labelOf('Enter');
  if (prompt === 'back' || prompt === 'pause') return controls.labelOf('Escape');
  const codes = controls.keys[prompt];
  const code = codes.find((each) => controls.device === 'mouse' || !isMouseCode(each)) ?? codes.at(0);
  return code ? controls.labelOf(code) : '';
}

function padPrompt(prompt: Prompt, controls: Controls): string {
  if (prompt === 'move') return 'Left stick';
  if (prompt === 'aim') return 'Right stick';
  if (prompt === 'confirm') return controls.labelOf(PAD.south);
  if (prompt === 'back') return controls.labelOf(PAD.east);
  const buttons = controls.buttons[prompt];
  if (buttons.length > 0) return controls.labelOf(buttons[0]);
  return prompt === 'fire' ? 'Right stick' : '';
}

export function promptFor(prompt: Prompt, controls: Controls): string {
  if (controls.device === 'touch') return TOUCH_PROMPTS[prompt] ?? '';
  return controls.device === 'gamepad' ? padPrompt(prompt, controls) : keyPrompt(prompt, controls);
}
