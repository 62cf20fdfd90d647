import { distanceBetween, Layer, NONE, speedOf, ticksIn, type Troop } from '../../sim/read';
import { sees } from '../camera';
import { easeOut, remaining } from '../easing';
import { headingOf, healthOf, placeOf, type DrawContext } from '../drawContext';
import { TEAM_COLOUR } from '../sprites/colours';
import { ahead, angleTo, circle } from '../sprites/pen';
import type { Facings } from './facings';
import { drawHull } from './hitReaction';
import type { Swings } from './swings';

const ENGAGEMENT_LINE_TICKS = ticksIn(0.3);
/** How far the hull and the weapon move, at full lunge and at full recoil. */
const LUNGE = { hull: 2, weapon: 2.2 };
const RECOIL = { hull: 0.4, weapon: 1.1 };
const BAR_HEIGHT = 0.6;
/** Nearly every troop in a crowd is scratched, and a bar over each would hide the army. */
const BAR_BELOW_HEALTH = 0.5;
const SHIELD_SPRITE_RADIUS = 4;

/** Calls `visit` for each living troop that is on the screen or within `margin` of it. */
function eachTroop(context: DrawContext, margin: number, visit: (troop: Troop, index: number) => void): void {
  const { bodies, troops } = context.world;
  for (const troop of troops.values()) {
    const index = bodies.indexOf(troop.body);
    if (index === NONE || bodies.layer[index] === Layer.Corpse) continue;
    if (sees(context.view, bodies.x[index], bodies.y[index], margin)) visit(troop, index);
  }
}

export function drawTroops(context: DrawContext, swings: Swings, facings: Facings): void {
  const { pen, world } = context;
  eachTroop(context, 12, (troop, index) => {
    const name = `${troop.kind.id}-${troop.team}`;
    const angle = facings.turn(troop, headingOf(world, index), context.easeSeconds);
    const scale = world.bodies.radius[index] / troop.kind.radius;
    const swing = swings.of(troop.body);
    const travel = swing > 0 ? LUNGE : RECOIL;
    const hull = ahead(placeOf(context, index), angle, swing * travel.hull);
    const pace = speedOf(world, index) / troop.kind.speed;
    const exhaust = ahead(hull, angle, -world.bodies.radius[index] * 1.2);
    pen.stretch(`glow-${TEAM_COLOUR[troop.team]}`, exhaust, angle, 0.36, 0.17, Math.min(0.9, pace));
    drawHull(context, name, index, { ...hull, angle, scale });
    pen.pose(`${name}-weapon`, { ...ahead(hull, angle, swing * travel.weapon), angle, scale });
  });
}

export function drawEngagementLines(context: DrawContext): void {
  const { pen, world, tick } = context;
  eachTroop(context, 40, (troop, index) => {
    const left = remaining(tick - troop.engagedTick, ENGAGEMENT_LINE_TICKS);
    const target = world.bodies.indexOf(troop.target);
    if (troop.state !== 'combat' || left === 0 || target === NONE) return;
    const [from, to] = [placeOf(context, index), placeOf(context, target)];
    const strip = `bar-${TEAM_COLOUR[troop.team]}`;
    const radius = world.bodies.radius[target] + 1 + 3 * (1 - easeOut(1 - left));
    const end = ahead(from, angleTo(from, to), Math.max(0, distanceBetween(from, to) - radius));
    pen.line(strip, from, end, 0.3, 0.2 + 0.6 * left);
    pen.arc(strip, circle(to, radius), 0.3, 0.2 + 0.6 * left);
  });
}

export function drawHealthBars(context: DrawContext): void {
  const { pen, world } = context;
  eachTroop(context, 6, (troop, index) => {
    const health = healthOf(world, index);
    if (health >= BAR_BELOW_HEALTH) return;
    const { x, y } = placeOf(context, index);
    const width = 1.7 * world.bodies.radius[index];
    const top = y - world.bodies.radius[index] - 1.1;
    const fill = { x: x - (width * (1 - health)) / 2, y: top };
    pen.stretch('bar-dark', { x, y: top }, 0, width + 0.5, BAR_HEIGHT + 0.5, 0.85);
    pen.stretch(`bar-${TEAM_COLOUR[troop.team]}`, fill, 0, width * health, BAR_HEIGHT);
  });
}

export function drawShields(context: DrawContext): void {
  const { pen, world, time } = context;
  for (const [body, points] of world.shields) {
    const index = world.bodies.indexOf(body);
    if (index === NONE || points <= 0 || world.bodies.layer[index] === Layer.Corpse) continue;
    const scale = (world.bodies.radius[index] + 1.6) / SHIELD_SPRITE_RADIUS;
    pen.stamp('shield', placeOf(context, index), scale, 0.85, time * 1.5);
  }
}
