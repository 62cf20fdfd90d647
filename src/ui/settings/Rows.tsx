// The kinds of row that a settings tab is made of.
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../widgets/Button';
import { percent } from '../words';

interface Described {
  name: string;
  hint?: string;
}

export function Row({ name, hint, children }: Described & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="setting">
      <span class="entry-text">
        <strong>{name}</strong>
        {hint && <span class="muted">{hint}</span>}
      </span>
      <span class="setting-control">{children}</span>
    </div>
  );
}

interface SliderProps extends Described {
  value: number;
  lowest?: number;
  onChange: (value: number) => void;
}

/** From `lowest` to 1, shown as a percentage. */
export function Slider({ name, hint, value, lowest = 0, onChange }: SliderProps): JSX.Element {
  return (
    <Row name={name} hint={hint}>
      <input
        type="range"
        aria-label={name}
        aria-valuetext={percent(value)}
        min={lowest * 100}
        max={100}
        step={5}
        value={Math.round(value * 100)}
        style={{ '--share': (value - lowest) / (1 - lowest) }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber / 100)}
      />
      <b aria-hidden="true">{percent(value)}</b>
    </Row>
  );
}

export function Switch({
  name,
  hint,
  on,
  onChange,
}: Described & { on: boolean; onChange: (on: boolean) => void }): JSX.Element {
  return (
    <Row name={name} hint={hint}>
      <Button class="switch" role="switch" aria-label={name} aria-checked={on} onPress={() => onChange(!on)}>
        <i />
        <b>{on ? 'On' : 'Off'}</b>
      </Button>
    </Row>
  );
}
