import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../sim/read';
import type { ThrowCount } from './throwCounter';
import { useReading, type Watch } from './watch';

/** The figure grows with the kills up to this many. */
const LARGEST_AT = 100;

const readCount = ({ throwCounter }: Watch): ThrowCount | null => throwCounter.count;

export function ThrowKills({
  watch,
  toScreen,
}: {
  watch: Watch;
  toScreen: (world: Point) => Point;
}): JSX.Element | null {
  const count = useReading(watch, readCount);
  // It stays where it first appeared, since a figure that slid with the camera could not be read.
  const place = useMemo(() => count && toScreen(count.place), [count?.serial, toScreen]);
  if (!count || !place) return null;
  const { serial, kills, isFinal, isBest } = count;
  return (
    <p
      key={serial}
      class="hud-kills"
      data-final={isFinal}
      style={{ '--x': `${place.x}px`, '--y': `${place.y}px`, '--size': Math.min(1, kills / LARGEST_AT) }}
    >
      <b>{kills}</b>
      <span class="label">{isBest ? 'Best throw' : kills === 1 ? 'Kill' : 'Kills'}</span>
    </p>
  );
}
