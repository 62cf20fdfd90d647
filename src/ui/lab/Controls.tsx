// The kinds of control that the Lab's panels are made of.
import type { JSX } from 'preact';
import { messageOf } from '../../app/notices';
import type { Dial } from '../../lab/dials';
import { clamp } from '../../sim/read';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Glyph, type GlyphName } from '../widgets/Glyph';
import { useLab } from './useLab';

interface GlyphButtonProps {
  glyph: GlyphName;
  name: string;
  /** The code of the key that presses it. */
  code?: string;
  /** Shows its name, and is lit when true. */
  chosen?: boolean;
  unavailable?: boolean;
  onPress: () => void;
}

export function GlyphButton({ glyph, name, code, chosen, ...rest }: GlyphButtonProps): JSX.Element {
  const { input } = useShell();
  return (
    <Button
      class="lab-button"
      aria-label={name}
      aria-pressed={chosen}
      title={code ? `${name} (${input.labelOf(code)})` : name}
      keys={code}
      sound="move"
      {...rest}
    >
      <Glyph name={glyph} />
      {chosen !== undefined && <small>{name}</small>}
    </Button>
  );
}

export function CaptureButton(): JSX.Element {
  const lab = useLab();
  const { game } = useShell();
  const capture = (): void => {
    try {
      lab.capture();
    } catch (error) {
      game.notices.post(`Cannot capture this moment: ${messageOf(error)}`);
    }
  };
  return (
    <Button class="button small" unavailable={lab.world.tick === 0} onPress={capture}>
      Capture this moment
    </Button>
  );
}

interface SliderProps extends Dial {
  value: number;
  /** Shown in place of the number. */
  text?: string;
  /** The game's own value, which is marked on the track. */
  usual?: number;
  hint?: string;
  onChange: (value: number) => void;
  /** The thumb was let go. */
  onFinish?: () => void;
}

export function Slider({
  name,
  min,
  max,
  step,
  value,
  text,
  usual,
  hint,
  onChange,
  onFinish,
}: SliderProps): JSX.Element {
  const { input } = useShell();
  const share = (of: number): number => clamp((of - min) / (max - min), 0, 1);
  return (
    <label class="lab-slider" title={hint} data-changed={usual !== undefined && value !== usual}>
      {name}
      <b aria-hidden="true">{text ?? value}</b>
      <input
        type="range"
        aria-label={name}
        aria-valuetext={text ?? String(value)}
        {...{ min, max, step, value }}
        style={{ '--share': share(value), '--usual': usual === undefined ? -1 : share(usual) }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        onChange={onFinish}
        // The arrow keys that move a slider must not also fly the ship.
        onKeyDown={() => input.releaseAll()}
      />
    </label>
  );
}

interface ToggleProps {
  name: string;
  hint: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ name, hint, on, onChange }: ToggleProps): JSX.Element {
  return (
    <Button
      class="switch lab-toggle"
      role="switch"
      aria-label={name}
      aria-description={hint}
      aria-checked={on}
      onPress={() => onChange(!on)}
    >
      <span>
        {name}
        <small>{hint}</small>
      </span>
      <i />
    </Button>
  );
}
