// A chain's links, drawn from the tail forwards so that each lies under the one before.
import {
  type Actor,
  chainOf,
  clamp,
  distanceTo,
  gripCone,
  isHeld,
  kindOf,
  Layer,
  linksOf,
  NONE,
  type Player,
  positionOf,
  runBefore,
  shipIndex,
  throwPathOf,
} from '../../sim/read';
import { type DrawContext, headingOf, healthOf, placeOf } from '../drawContext';
import { flashOf } from '../sprites/artwork';
import { circle } from '../sprites/pen';
import { drawHull } from './hitReaction';

/** The last few links taper to this share of the rest. */
const TAPER = { links: 4, least: 0.7 };
/** A throb runs down the chain, at this many radians a second and this many from link to link. */
const THROB = { rate: 7, lag: 0.7 };
/** The cracks are drawn for a body of this radius. */
const CRACKS = { radius: 3, stages: 3 };

function drawLink(context: DrawContext, index: number, size: number): void {
  const { pen, world } = context;
  const kind = kindOf(world, index);
  const pose = { ...placeOf(context, index), angle: headingOf(world, index), scale: size };
  drawHull(context, kind.id, index, pose);
  const stage = Math.min(CRACKS.stages, Math.floor((1 - healthOf(world, index)) * (CRACKS.stages + 1)));
  if (stage > 0) pen.pose(`cracks-${stage}`, { ...pose, scale: (size * kind.radius) / CRACKS.radius });
}

/** The place in the chain at which a pilot's grip would cut it, by the throw that it holds or by a pull. */
function cutOffered({ world }: DrawContext, player: Player, links: number[]): number {
  const ship = shipIndex(world, player);
  if (ship === NONE) return NONE;
  const held = links.findIndex((link) => isHeld(world, link));
  if (held !== NONE) return held;
  const path = throwPathOf(world, player);
  if (!path && player.ship.grip.charge < 1) return NONE;
  const limit = path?.length ?? gripCone(player).reach;
  const gaps = links.map((link) => {
    const hull = circle(positionOf(world, link), world.bodies.radius[link]);
    return path ? runBefore(hull, path.from, path.direction, limit) : distanceTo(world, ship, link);
  });
  const least = Math.min(...gaps);
  return least < limit ? gaps.indexOf(least) : NONE;
}

/** In the grip's colour: where the chain would break, and all that would fall off. */
function drawCut(context: DrawContext, doomed: number[]): void {
  const { pen, world, time, emphasis } = context;
  const places = doomed.map((link) => placeOf(context, link));
  places.slice(1).forEach((place, before) => pen.line('bar-lime', places[before], place, 0.6, 0.8));
  const mark = circle(places[0], world.bodies.radius[doomed[0]] + 2);
  pen.arc('bar-dark', mark, 2 * emphasis, 0.8);
  pen.dashedCircle('bar-lime', mark, emphasis, 1, 4, time * 3);
}

export function drawChain(context: DrawContext, actor: Actor): void {
  const { pen, world, time } = context;
  const chain = chainOf(actor);
  const links = chain ? linksOf(world, chain) : [];
  const places = [world.bodies.indexOf(actor.body), ...links].map((index) => placeOf(context, index));
  links.forEach((link, order) => pen.stamp('shadow', places[order + 1], world.bodies.radius[link] * 2.2));
  links.forEach((_, order) => pen.line('beam-magenta', places[order], places[order + 1], 2));
  for (let order = links.length - 1; order >= 0; order--) {
    const taper = clamp((links.length - 1 - order) / TAPER.links, 0, 1);
    const throb = 1 + 0.05 * Math.sin(time * THROB.rate - order * THROB.lag);
    drawLink(context, links[order], (TAPER.least + (1 - TAPER.least) * taper) * throb);
  }
  for (const player of world.players) {
    const cut = cutOffered(context, player, links);
    if (cut !== NONE) drawCut(context, links.slice(cut));
  }
}

/** A link that has been cut off is pale until it bursts. */
export function drawLooseLinks(context: DrawContext): void {
  const { pen, world, hitFlash } = context;
  for (const actor of world.actors) {
    const index = world.bodies.indexOf(actor.body);
    if (index === NONE || world.bodies.layer[index] !== Layer.Swarm) continue;
    const { role, id } = kindOf(world, index);
    if (role !== 'part' || chainOf(actor)) continue;
    drawLink(context, index, 1);
    pen.stamp(flashOf(id), placeOf(context, index), 1, 0.6 * hitFlash, headingOf(world, index));
  }
}
