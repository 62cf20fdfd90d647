import type { JSX } from 'preact';
import type { Controls } from '../../input';
import { KeyGlyph } from './KeyGlyph';

const REMINDERS = [
  ['move', 'Fly'],
  ['fire', 'Fire'],
  ['grip', 'Grip and throw'],
  ['dash', 'Dash'],
  ['drop', 'Drop a squad'],
  ['nextSquad', 'Next squad'],
  ['rally', 'Rally and mend, then charge'],
] as const;

/** The controls of the device in use. */
export function Reminders({ input }: { input: Controls }): JSX.Element {
  return (
    <ul class="reminders" aria-label="Controls">
      {REMINDERS.filter(([action]) => input.label(action)).map(([action, name]) => (
        <li key={action}>
          {name} <KeyGlyph input={input} action={action} />
        </li>
      ))}
    </ul>
  );
}
