import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Input, InputSettings } from '../../input';
import { ACTIONS, BINDINGS_PER_ACTION, DEFAULT_BUTTONS, DEFAULT_KEYS } from '../../input/bindings';
import { isReservedKey, overridesOf, rebind, unbind } from '../../input/bindings';
import type { Action, Bindings, Overrides } from '../../input/bindings';
import { LEFT_CLICK } from '../../input/mouse';
import { CAPTURE_SECONDS, useCapture } from './useCapture';
import './controls.css';

const ACTION_NAMES: Record<Action, string> = {
  up: 'Thrust up',
  left: 'Thrust left',
  down: 'Thrust down',
  right: 'Thrust right',
  fire: 'Fire',
  dash: 'Dash',
  grip: 'Grip',
  rally: 'Rally',
  build: 'Build (Flood)',
  drop: 'Drop selected squad',
  squad1: 'Drop squad 1',
  squad2: 'Drop squad 2',
  squad3: 'Drop squad 3',
  squad4: 'Drop squad 4',
  previousSquad: 'Previous squad',
  nextSquad: 'Next squad',
  pause: 'Pause',
};

const NOUNS = { keys: 'key', buttons: 'button' };
const CLEARING_KEYS = ['Delete', 'Backspace'];
const SLOTS = Array.from({ length: BINDINGS_PER_ACTION }, (_, slot) => slot);

interface Cell {
  kind: 'keys' | 'buttons';
  action: Action;
  slot: number;
}

interface Props {
  input: Input;
  /** Store the change in the settings, and pass those to `input.configure`. */
  onChange: (change: Partial<Pick<InputSettings, 'keys' | 'buttons'>>) => void;
}

/** A table of every action's keys and pad buttons. Each cell is a plain button, so any device can work it. */
export function RebindPanel({ input, onChange }: Props): JSX.Element {
  const [waiting, setWaiting] = useState<Cell | null>(null);
  const [notice, setNotice] = useState(
    'Choose a key or button to change it. Esc always pauses, and the sticks always fly and aim.',
  );

  /** Puts a code in a cell, or clears it, and says what that did to each action. */
  function edit<Code extends string | number>(
    { kind, action, slot }: Cell,
    code: Code | null,
    bindings: Bindings<Code>,
    defaults: Bindings<Code>,
  ): Overrides<Code> {
    const changed = code === null ? unbind(bindings, action, slot) : rebind(bindings, action, slot, code);
    const describe = (named: Action): string => {
      const labels = changed[named].map((bound) => input.labelOf(bound)).join(' or ');
      return `${ACTION_NAMES[named]} ${labels ? `is now ${labels}` : `now has no ${NOUNS[kind]}`}.`;
    };
    const affected = new Set([action, ...ACTIONS.filter((other) => other in overridesOf(bindings, changed))]);
    finish([...affected].map(describe).join(' '));
    return overridesOf(defaults, changed);
  }

  function finish(outcome: string): void {
    setWaiting(null);
    setNotice(outcome);
  }

  const setKey = (cell: Cell, code: string | null): void =>
    onChange({ keys: edit(cell, code, input.keys, DEFAULT_KEYS) });
  const setButton = (cell: Cell, code: number | null): void =>
    onChange({ buttons: edit(cell, code, input.buttons, DEFAULT_BUTTONS) });
  const clear = (cell: Cell): void => (cell.kind === 'keys' ? setKey : setButton)(cell, null);
  const codeIn = ({ kind, action, slot }: Cell): string | number | undefined => input[kind][action].at(slot);

  useCapture(input, waiting, (code) => {
    if (!waiting) return;
    // A pad has no button to spare for clearing, so the one in the cell does it.
    const clears = typeof code === 'string' ? CLEARING_KEYS.includes(code) : code === codeIn(waiting);
    if (clears) clear(waiting);
    else if (waiting.kind === 'buttons' && typeof code === 'number') setButton(waiting, code);
    else if (waiting.kind !== 'keys' || typeof code !== 'string') finish('Nothing changed.');
    else if (isReservedKey(code))
      finish(`The browser needs ${input.labelOf(code) || 'that key'}. Choose another.`);
    else setKey(waiting, code);
  });

  function renderCell(cell: Cell): JSX.Element {
    const { kind, action, slot } = cell;
    const code = codeIn(cell);
    const label = code === undefined ? null : input.labelOf(code);
    const isWaiting = waiting?.kind === kind && waiting.action === action && waiting.slot === slot;
    const listen = (): void => {
      setWaiting(cell);
      const clearing = label ? `, ${kind === 'keys' ? 'Delete' : label} to clear it` : '';
      setNotice(
        `Press a ${NOUNS[kind]} for ${ACTION_NAMES[action]}${clearing}, or wait ${CAPTURE_SECONDS} seconds to cancel.`,
      );
    };
    return (
      <td key={`${kind}${slot}`}>
        <button
          type="button"
          class="rebind-cell"
          aria-label={`${ACTION_NAMES[action]}, ${NOUNS[kind]} ${slot + 1}: ${label ?? 'none'}`}
          data-state={isWaiting ? 'waiting' : label ? 'bound' : 'empty'}
          onClick={listen}
        >
          {isWaiting ? 'Press…' : (label ?? '+')}
        </button>
      </td>
    );
  }

  function reset(): void {
    onChange({ keys: {}, buttons: {} });
    setNotice('Keys and buttons are back to their defaults.');
  }

  return (
    <div class="rebind">
      <div class="rebind-notice">
        <p role="status">{notice}</p>
        {waiting && (
          <div class="rebind-choices">
            {waiting.kind === 'keys' && (
              <button type="button" class="button small" onClick={() => setKey(waiting, LEFT_CLICK)}>
                Use left click
              </button>
            )}
            {codeIn(waiting) !== undefined && (
              <button type="button" class="button small" onClick={() => clear(waiting)}>
                Clear
              </button>
            )}
          </div>
        )}
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col" colSpan={BINDINGS_PER_ACTION}>
              Keyboard and mouse
            </th>
            <th scope="col" colSpan={BINDINGS_PER_ACTION}>
              Gamepad
            </th>
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">{ACTION_NAMES[action]}</th>
              {SLOTS.map((slot) => renderCell({ kind: 'keys', action, slot }))}
              {SLOTS.map((slot) => renderCell({ kind: 'buttons', action, slot }))}
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" class="button" onClick={reset}>
        Reset controls
      </button>
    </div>
  );
}
