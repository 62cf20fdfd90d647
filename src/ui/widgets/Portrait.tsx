import type { JSX } from 'preact';
import { pictureOf } from './pictures';

/** From the bottom up. Each kind has only some of them. */
const PARTS = ['#-ring', 'ship-#', '#', '#-ally', '#-ally-weapon', '#-weapon', '#-eye'];

/** A ship, allied troop, swarm kind or boss, put together from its sprites and facing up. */
export function Portrait({ id }: { id: string }): JSX.Element {
  const parts = PARTS.flatMap((part) => pictureOf(`sprites/${part.replace('#', id)}`) ?? []);
  // Sprites face right, and only a weapon reaches farther ahead than the first part does.
  const behind = -parts[0].x;
  const ahead = Math.max(...parts.map(({ width }) => width / 2));
  const size = ahead + behind;
  return (
    <svg class="portrait" viewBox={`${-size / 2} ${-ahead} ${size} ${size}`} aria-hidden="true">
      <g transform="rotate(-90)">
        {parts.map((part, index) => (
          <image key={index} {...part} />
        ))}
      </g>
    </svg>
  );
}
