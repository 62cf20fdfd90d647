// A rallied line: where it is forming, the wall of shields that it makes, and its charge.
import {
  CHARGE_LENGTH,
  distanceBetween,
  FULL_TURN,
  isInPlace,
  type Line,
  type Order,
  type Point,
  speedOf,
  ticksIn,
  troopsInLine,
} from '../../sim/read';
import { type DrawContext, placeOf } from '../drawContext';
import { easeOut, remaining } from '../easing';
import type { Glow } from '../sprites/colours';
import { ahead, angleOf, circle } from '../sprites/pen';

const QUARTER_TURN = FULL_TURN / 4;
/** A shield stands this far before its troop's hull, and reaches this far past it on each side, to meet the next. */
const SHIELD = { lead: 1.2, overhang: 0.55, width: 1.1, glow: 6 };
/** A shield is lit in full from this near its post. */
const LOCKING_DISTANCE = 8;
const FLASH_TICKS = ticksIn(0.2);
/** The wall flickers, twice a second, for this long before it breaks up. */
const WARNING_TICKS = ticksIn(3);
const CHEVRONS = { count: 3, size: 3.5, perSecond: 0.5 };

interface Soldier {
  index: number;
  order: Order;
  at: Point;
  radius: number;
}

function soldiersOf(context: DrawContext, line: Line): Soldier[] {
  const { world } = context;
  return troopsInLine(world, line).map(({ body, order }) => {
    const index = world.bodies.indexOf(body);
    return { index, order, at: placeOf(context, index), radius: world.bodies.radius[index] };
  });
}

function eachLine(
  context: DrawContext,
  draw: (line: Line, soldiers: Soldier[], angle: number) => void,
): void {
  for (const { line } of context.world.players.map(({ rally }) => rally))
    if (line) draw(line, soldiersOf(context, line), angleOf(line.direction));
}

/** The marks on the floor: each troop's empty post, and the way that a charge would go. */
export function drawRallyGround(context: DrawContext): void {
  const { pen, world, time } = context;
  eachLine(context, (line, soldiers, angle) => {
    if (line.stage !== 'hold') return;
    for (const { index, order, radius } of soldiers) {
      if (isInPlace(world, order, index)) continue;
      pen.arc('bar-cyan', circle(order.post, radius * 0.8), 0.4, 0.8);
    }
    for (let chevron = 0; chevron < CHEVRONS.count; chevron++) {
      const progress = (time * CHEVRONS.perSecond + chevron / CHEVRONS.count) % 1;
      const tip = ahead(line, angle, 8 + progress * (CHARGE_LENGTH - 8));
      for (const side of [-1, 1]) {
        const wing = ahead(tip, angle + side * 1.4 * QUARTER_TURN, CHEVRONS.size);
        pen.line('bar-cyan', tip, wing, 0.7, 0.6 * Math.sin(progress * Math.PI), 0.4);
      }
    }
  });
}

/** Under the troops: the streaks of a charge. */
export function drawChargeStreaks(context: DrawContext): void {
  const { pen, world } = context;
  eachLine(context, (line, soldiers, angle) => {
    if (line.stage !== 'charge') return;
    for (const { index, at, radius } of soldiers) {
      const speed = speedOf(world, index);
      pen.tail('cyan', at, angle, speed * 0.45, radius * 1.7, 0.55);
    }
  });
}

/** The shields of the troops in front, which join into one bright wall as the troops reach their posts. */
export function drawShieldsOf(context: DrawContext, line: Line, colour: Glow): void {
  const { pen, world, tick, time, hitFlash } = context;
  const angle = angleOf(line.direction);
  const isCharging = line.stage === 'charge';
  const isFailing = !isCharging && line.endTick - tick < WARNING_TICKS;
  const strength = isFailing ? 0.6 + 0.4 * Math.cos(2 * FULL_TURN * time) : 1;
  for (const { index, order, at, radius } of soldiersOf(context, line)) {
    if (!order.isInFront) continue;
    const locked = isCharging ? 1 : easeOut(remaining(distanceBetween(at, order.post), LOCKING_DISTANCE));
    const middle = ahead(at, angle, radius + SHIELD.lead);
    const length = 2 * (radius + SHIELD.overhang);
    const alpha = strength * (0.35 + 0.65 * locked);
    const glow = SHIELD.glow * (isCharging ? 2 : 1);
    const across = angle + QUARTER_TURN;
    pen.stretch(
      `fade-${colour}`,
      ahead(middle, angle, -glow / 2),
      across,
      length,
      glow,
      0.4 * locked * strength,
    );
    pen.stretch('bar-dark', middle, across, length, SHIELD.width + 1, 0.8 * alpha);
    pen.stretch(`beam-${colour}`, middle, across, length, SHIELD.width * (isCharging ? 1.8 : 1), alpha);
    const struck = remaining(tick - world.bodies.hurtTick[index], FLASH_TICKS);
    pen.stretch('bar-white', middle, across, length, SHIELD.width, struck * hitFlash * locked);
  }
}

export function drawShieldWall(context: DrawContext): void {
  for (const { rally } of context.world.players) if (rally.line) drawShieldsOf(context, rally.line, 'cyan');
}
