import type { JSX } from 'preact';
import { DIALS } from '../../lab/dials';
import type { Tuning } from '../../sim/read';
import { useShell } from '../useShell';
import { GlyphButton } from './Controls';
import { useLab } from './useLab';
import { useLive } from './useLive';

/** The pinned run's rules, where they differ from the present one's. */
function describeGhost(pinned: Tuning, present: Tuning): string {
  const dials = Object.values(DIALS);
  const differences = (Object.keys(pinned) as (keyof Tuning)[])
    .filter((constant) => pinned[constant] !== present[constant])
    .map(
      (constant) =>
        `${dials.find((group) => group[constant])?.[constant]?.name ?? constant} ${pinned[constant]}`,
    );
  return differences.join(', ') || 'move a slider to compare';
}

export function Timeline(): JSX.Element {
  const lab = useLab();
  const { input } = useShell();
  useLive();
  const { position, length, pinned } = lab;
  const { end } = lab.playback.take;
  return (
    <div class="lab-timeline panel" role="group" aria-label="Timeline">
      <GlyphButton
        glyph="stepBack"
        name="Step back"
        code="KeyM"
        unavailable={position === 0}
        onPress={() => lab.seek(position - 1)}
      />
      <input
        type="range"
        class="scrubber"
        aria-label="Tick"
        min={0}
        max={length}
        value={position}
        style={{ '--share': position / length, '--mark': end / length }}
        onInput={({ currentTarget }) => lab.seek(currentTarget.valueAsNumber)}
        // The arrow keys that move it must not also fly the ship.
        onKeyDown={() => input.releaseAll()}
      />
      <GlyphButton
        glyph="pin"
        name="Pin"
        code="KeyG"
        chosen={pinned !== null}
        onPress={() => lab.togglePin()}
      />
      {pinned && (
        <small class="lab-ghost">Ghost: {describeGhost(pinned.world.tuning, lab.world.tuning)}</small>
      )}
    </div>
  );
}
