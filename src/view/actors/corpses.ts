import { Firmness, type Kind, NONE, SIDE_OF } from '../../sim/read';
import { headingOf, placeOf, type DrawContext } from '../drawContext';
import { flashOf } from '../sprites/artwork';
import { flashAfter, ticksSinceHurt } from './hitReaction';

const FADE_TICKS = 14;
const TUMBLE_PER_TICK = 0.3;

function hullOf(kind: Kind, side: number): string {
  if (kind.role === 'ship') return `ship-${kind.id}`;
  if (kind.role === 'troop') return `${kind.id}-${side === SIDE_OF.ally ? 'ally' : 'enemy'}`;
  return kind.id;
}

/** The dead fly on briefly, and can still slam. They tumble and dim, so as not to look like a threat. */
export function drawCorpses(context: DrawContext): void {
  const { pen, world, tick, hitFlash } = context;
  const { bodies } = world;
  for (const [handle, goneTick] of world.corpses) {
    const index = bodies.indexOf(handle);
    if (index === NONE) continue;
    const kind = world.kinds[bodies.kind[index]];
    // What is fixed does not fly on, and has a wreck or a sign of its own if it stays.
    if (bodies.firmness[index] === Firmness.Fixed) continue;
    const ticksLeft = goneTick - tick;
    const left = Math.min(1, Math.max(0, ticksLeft / FADE_TICKS));
    const sinceHurt = Math.min(ticksSinceHurt(context, index), 2 * FADE_TICKS);
    const tumble = (bodies.serial[index] % 2 ? 1 : -1) * TUMBLE_PER_TICK * Math.min(1, 1.5 / kind.radius);
    const pose = {
      ...placeOf(context, index),
      angle: headingOf(world, index) + tumble * sinceHurt,
      scale: (bodies.radius[index] / kind.radius) * (0.45 + 0.55 * left),
    };
    const hull = hullOf(kind, bodies.side[index]);
    pen.pose(hull, pose, 0.7 * left);
    pen.pose(flashOf(hull), pose, flashAfter(sinceHurt) * hitFlash);
  }
}
