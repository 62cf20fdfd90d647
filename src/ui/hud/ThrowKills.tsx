import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { Point } from '../../sim/read';
import { whole } from '../words';
import { useReading, type Watch } from './watch';

/** The figure grows with the kills up to this many. */
const LARGEST_AT = 100;

/** As shares of the window, which may be turned or resized while the figure shows. */
function anchorAt({ x, y }: Point): Record<string, string> {
  return { '--x': `${(100 * x) / innerWidth}%`, '--y': `${(100 * y) / innerHeight}%` };
}

export function ThrowKills({
  watch,
  seat,
  toScreen,
}: {
  watch: Watch;
  seat: number;
  toScreen: (world: Point) => Point;
}): JSX.Element | null {
  const readCount = useCallback(({ throwCounters }: Watch) => throwCounters[seat].count, [seat]);
  const count = useReading(watch, readCount);
  // It stays where it first appeared, since a figure that slid with the camera could not be read.
  const anchor = useMemo(() => count && anchorAt(toScreen(count.place)), [count?.serial, toScreen]);
  if (!count || !anchor) return null;
  const { serial, kills, isFinal, isBest } = count;
  return (
    <p
      key={serial}
      class="hud-kills"
      data-fades="over-ship"
      data-final={isFinal}
      style={{ ...anchor, '--size': Math.min(1, kills / LARGEST_AT) }}
    >
      <b>{whole(kills)}</b>
      <span class="label">{isBest ? 'Best throw' : 'Kills'}</span>
    </p>
  );
}
