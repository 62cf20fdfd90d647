import type { JSX } from 'preact';
import type { Controls, Prompt } from '../../input';
import './controls.css';

/** On a cap these two are specks that cannot be told apart. */
const SPELT_OUT: Partial<Record<string, string>> = { ',': 'Comma', '.': 'Dot' };

/** What to press on the device in use, drawn as a key cap; nothing if that device has no such control. */
export function KeyGlyph({ input, action }: { input: Controls; action: Prompt }): JSX.Element | null {
  const label = input.label(action);
  return label ? (
    <kbd class="key-glyph" data-device={input.device}>
      {SPELT_OUT[label] ?? label}
    </kbd>
  ) : null;
}
