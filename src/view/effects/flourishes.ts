// How a card shows that it has acted. It is the ship's own doing, so it has the dim violet of the ship's fire.
import { along, type EventOf } from '../../sim/read';
import { angleOf } from '../sprites/pen';
import type { Effects } from './effects';

/** An arc is a dotted line of sparks this far apart. */
const SPARK_GAP = 3.5;
const MOST_SPARKS = 16;

function showArc(effects: Effects, { x, y, direction, reach }: EventOf<'flourish'>): void {
  const sparks = Math.min(MOST_SPARKS, Math.ceil(reach / SPARK_GAP));
  const angle = angleOf(direction);
  for (let spark = 0; spark < sparks; spark++) {
    const share = (spark + 0.5) / sparks;
    const at = along({ x, y }, direction, reach * share);
    effects.emitIfRoom('spark-white', at, { life: 0.22, from: 1.3, to: 0.6, angle, delay: 0.12 * share });
  }
}

export function showFlourish(effects: Effects, flourish: EventOf<'flourish'>): void {
  const { shape, direction, reach, spread } = flourish;
  if (shape === 'arc') return showArc(effects, flourish);
  const life = 0.25 + reach * 0.004;
  if (shape === 'pull') return effects.partWave('violet', flourish, reach, life, { isInward: true });
  effects.partWave('violet', flourish, reach, life, {
    from: angleOf(direction) - spread,
    sweep: 2 * spread,
  });
  effects.sparks('violet', flourish, { count: reach / 3, speed: reach * 6, direction, spread, size: 1.4 });
}
