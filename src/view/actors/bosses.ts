import { type Actor, Layer, NONE } from '../../sim/read';
import { headingOf, placeOf, type DrawContext } from '../drawContext';
import { ahead, angleTo, type Pose } from '../sprites/pen';
import { drawChain } from './chains';
import type { Facings } from './facings';
import { drawArmour, drawBreath, drawOpening, drawPlates, drawPlough } from './guards';
import { drawHull } from './hitReaction';
import { drawRival } from './rival';
import type { Swings } from './swings';

interface Look {
  /** Radians a second for the ring beneath, and for a hull that spins instead of facing its way. */
  ring: number;
  hull?: number;
  /** Draws what else it wears, between its ring and its hull. */
  dress?: (context: DrawContext, actor: Actor, pose: Pose) => void;
}

const LOOKS: Readonly<Record<string, Look>> = {
  sentinel: { ring: 0.8, dress: drawPlates },
  carapace: { ring: -0.45, dress: drawArmour },
  juggernaut: { ring: 0.5, dress: drawPlough },
  leviathan: { ring: 0.8, dress: drawChain },
  maelstrom: { ring: -1.3, hull: -0.5, dress: drawBreath },
  rival: { ring: 2.2, dress: drawRival },
};
const USUAL_LOOK: Look = { ring: 0.8 };

/** A boss is the colour of its swarm, and would sink into a herd without a dark pool round it. */
export function drawBossShadows(context: DrawContext): void {
  const { bodies, actors } = context.world;
  for (const { body } of actors) {
    const index = bodies.indexOf(body);
    if (index === NONE || bodies.layer[index] !== Layer.Boss) continue;
    context.pen.stamp('shadow', placeOf(context, index), bodies.radius[index] * 2.8);
  }
}

export function drawBosses(context: DrawContext, swings: Swings, facings: Facings): void {
  const { pen, world, time } = context;
  const { bodies } = world;
  for (const actor of world.actors) {
    const index = bodies.indexOf(actor.body);
    if (index === NONE || bodies.layer[index] !== Layer.Boss) continue;
    const { id, radius } = world.kinds[bodies.kind[index]];
    const look = LOOKS[id] ?? USUAL_LOOK;
    const facing = facings.turn(actor, headingOf(world, index), context.easeSeconds / 2);
    const swing = swings.of(actor.body);
    const place = ahead(placeOf(context, index), facing, swing);
    // It breathes faster and burns brighter with each phase.
    const breath = Math.sin(time * (2 + actor.phase));
    const scale = bodies.radius[index] / radius;
    const ship = bodies.indexOf(actor.quarry);
    const gaze = ship === NONE ? facing : angleTo(place, placeOf(context, ship));

    pen.glow('magenta', place, bodies.radius[index] * 1.9, 0.3 + 0.1 * actor.phase + 0.05 * breath);
    pen.stamp(`${id}-ring`, place, scale * (1 + 0.04 * breath - 0.08 * swing), 1, time * look.ring);
    look.dress?.(context, actor, { ...place, angle: facing, scale });
    const angle = look.hull === undefined ? facing : time * look.hull;
    drawHull(context, id, index, { ...place, angle, scale: scale * (1 - 0.015 * breath) });
    pen.stamp(`${id}-eye`, ahead(place, gaze, 0.7 * scale), scale * (1 + 0.06 * breath), 1, gaze);
    drawOpening(context, actor, { ...place, radius: bodies.radius[index] });
  }
}
