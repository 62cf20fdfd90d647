import {
  dashReadiness,
  distanceBetween,
  FULL_TURN,
  type Player,
  type Point,
  type Ship,
} from '../../sim/read';
import { catchUp, mix, remaining } from '../easing';
import type { Effects } from '../effects/effects';
import { headingOf, healthOf, placeOf, type DrawContext } from '../drawContext';
import { flashOf, ghostOf } from '../sprites/artwork';
import { ahead, angleOf, circle, type Pose, TOP } from '../sprites/pen';
import { drawHull, ticksSinceHurt } from './hitReaction';
import { colourOf } from './pilots';
import type { Swings } from './swings';
import type { Ribbon } from './trails';

/** Wings may overhang what collides. */
const HULL_SCALE = 1.4;
const THRUST_LAG_SECONDS = 0.06;
const AFTER_IMAGE_GAP = 5;
const RETICLE_DISTANCE = 24;
/** `gap` and `sweep` are radians, from the side nearest the ship. */
const CLAW = { radius: 3.6, gap: 0.45, sweep: 2 };
const HULL_RING_TICKS = 150;
export const LOW_HULL = 0.3;

export function wakeOf(player: Player): Ribbon {
  return { strip: `beam-${colourOf(player)}`, seconds: 0.45, width: 1.2, alpha: 0.4 };
}

/** Dims the crowd and the effects round the ship, so that it is found even in greyscale. A load must not be dimmed. */
export function drawShipShadow(context: DrawContext, player: Player, index: number): void {
  if (player.ship.grip.load.length > 0) return;
  const { pen, world, options, emphasis } = context;
  const radius = world.bodies.radius[index] * emphasis;
  pen.stamp('shadow', placeOf(context, index), radius * 4.4, options.highContrast ? 0.8 : 0.55);
}

export class ShipPainter {
  private readonly flame: Point = { x: 0, y: 0 };
  private lastAfterImage: Point = { x: Infinity, y: Infinity };

  constructor(
    private readonly swings: Swings,
    private readonly effects: Effects,
  ) {}

  draw(context: DrawContext, player: Player, index: number): void {
    const { ship } = player;
    const { pen, world, emphasis } = context;
    const name = `ship-${ship.kind.id}`;
    const angle = headingOf(world, index);
    const place = placeOf(context, index);
    const radius = world.bodies.radius[index] * emphasis;
    const pose = {
      ...ahead(place, angle, 0.5 * this.swings.of(ship.body)),
      angle,
      scale: (HULL_SCALE * radius) / ship.kind.radius,
    };

    // A second, tight shadow keeps the hull from melting into its own blasts.
    pen.stamp('shadow', place, radius * 2.7, 0.8);
    this.drawFlame(context, ship, place, radius);
    if (ship.dashTicks > 0) this.leaveAfterImage(name, pose);
    drawHull(context, name, index, pose);
    if (ship.dashTicks > 0) pen.pose(flashOf(name), pose, 0.7);
    drawGauges(context, player, index, place, radius);
  }

  /** The hull faces the aim, so the flame swings round it to oppose the thrust. */
  private drawFlame({ pen, time, easeSeconds }: DrawContext, ship: Ship, place: Point, radius: number): void {
    const { flame } = this;
    const isDashing = ship.dashTicks > 0;
    const push = isDashing ? ship.dashDirection : ship.thrust;
    flame.x = mix(flame.x, push.x, catchUp(easeSeconds, THRUST_LAG_SECONDS));
    flame.y = mix(flame.y, push.y, catchUp(easeSeconds, THRUST_LAG_SECONDS));
    const power = Math.min(1, Math.hypot(flame.x, flame.y));
    const angle = angleOf(flame);
    const size = radius * (isDashing ? 0.8 : 0.48);
    const flicker = 1 + 0.12 * Math.sin(time * 53) + 0.08 * Math.sin(time * 91);
    pen.stretch('thruster', ahead(place, angle, -0.6 * radius), angle, size * power * flicker, size, power);
  }

  private leaveAfterImage(name: string, pose: Pose): void {
    if (distanceBetween(pose, this.lastAfterImage) < AFTER_IMAGE_GAP) return;
    this.lastAfterImage = pose;
    const { angle, scale } = pose;
    this.effects.emit(ghostOf(name), pose, { life: 0.35, from: scale, to: scale * 0.8, angle, alpha: 0.7 });
  }
}

/** The dash is a ring that closes as it recharges. The hull shows outside it when hurt or low. */
function drawGauges(context: DrawContext, player: Player, index: number, place: Point, radius: number): void {
  const { pen, world, emphasis, options } = context;
  const colour = colourOf(player);
  const readiness = dashReadiness(player.ship);
  const ring = circle(place, radius + 3.4 * emphasis);
  const width = (options.highContrast ? 0.8 : 0.55) * emphasis;
  pen.arc('bar-dark', ring, width * 2.6, 0.6);
  if (readiness >= 1) pen.arc(`beam-${colour}`, ring, width, 0.9);
  else {
    pen.dashedCircle(`bar-${colour}`, ring, width, 0.7, 12, TOP);
    pen.arc(`bar-${colour}`, ring, width, 1, TOP, FULL_TURN * readiness);
  }

  const hull = healthOf(world, index);
  const shown =
    hull < LOW_HULL ? 1 : Math.min(1, 4 * remaining(ticksSinceHurt(context, index), HULL_RING_TICKS));
  if (hull >= 1) return;
  const gauge = circle(place, ring.radius + 1.5 * emphasis);
  const [from, sweep] = [FULL_TURN * 0.375, -FULL_TURN / 4];
  pen.arc('bar-dark', gauge, 1.4 * emphasis, 0.8 * shown, from, sweep);
  pen.arc(hull < LOW_HULL ? 'bar-red' : 'bar-white', gauge, 0.8 * emphasis, shown, from, sweep * hull);
}

/** Two claws close round it as the grip refills. */
export function drawReticle(context: DrawContext, player: Player, index: number): void {
  const { grip } = player.ship;
  const colour = colourOf(player);
  const { pen, world, emphasis } = context;
  if (grip.isOn) return;
  const angle = headingOf(world, index);
  const place = ahead(placeOf(context, index), angle, RETICLE_DISTANCE * emphasis);
  pen.stamp('reticle', place, 0.9 * emphasis, 1, angle);
  const claws = circle(place, CLAW.radius * emphasis);
  const isReady = grip.charge === 1;
  for (const side of [-1, 1]) {
    const [from, sweep] = [angle + Math.PI - side * CLAW.gap, -side * CLAW.sweep * grip.charge];
    pen.arc('bar-dark', claws, 1.4 * emphasis, 0.6, Math.min(from, from + sweep), Math.abs(sweep));
    pen.arc(
      isReady ? `beam-${colour}` : `bar-${colour}`,
      claws,
      0.5 * emphasis,
      isReady ? 1 : 0.55,
      Math.min(from, from + sweep),
      Math.abs(sweep),
    );
  }
}
