import {
  beamRange,
  distanceBetween,
  FULL_TURN,
  Layer,
  NONE,
  type Point,
  type Structure,
  STRUCTURE_RADIUS,
} from '../../sim/read';
import { catchUp, mix, remaining } from '../easing';
import { headingOf, shipNearest, healthOf, type DrawContext } from '../drawContext';
import type { Colour } from '../sprites/colours';
import { ahead, angleTo, circle, TOP } from '../sprites/pen';
import type { Facings } from './facings';
import { drawHull } from './hitReaction';
import type { Swings } from './swings';

const SHIELD_RADIUS = 12;
const OPEN_LAG_SECONDS = 0.12;
/** A pylon's beam range fades in over this distance as the ship nears it. */
const RANGE_HINT = 70;

export class Structures {
  /** For each pylon, from 0 with its shield shut to 1 with it held open. */
  private readonly openness = new Map<Structure, number>();

  constructor(
    private readonly swings: Swings,
    private readonly facings: Facings,
  ) {}

  draw(context: DrawContext): void {
    for (const structure of context.world.structures) {
      const index = context.world.bodies.indexOf(structure.body);
      if (structure.role === 'gate' && !structure.fallen) drawGate(context, structure);
      else if (structure.fallen || index === NONE || context.world.bodies.layer[index] === Layer.Corpse) {
        this.openness.delete(structure);
        drawWreck(context, structure);
      } else if (structure.role === 'core') drawCore(context, structure, index);
      else this.drawPylon(context, structure, index);
    }
  }

  drawBeams(context: DrawContext): void {
    for (const [pylon, open] of this.openness) {
      const ship = shipNearest(context, pylon);
      if (ship && open >= 0.02) drawBeam(context, ship, pylon, pylon.radius, open);
    }
  }

  private drawPylon(context: DrawContext, pylon: Structure, index: number): void {
    const { pen, world, time, easeSeconds: seconds } = context;
    const open = mix(
      this.openness.get(pylon) ?? 0,
      pylon.shielded ? 0 : 1,
      catchUp(seconds, OPEN_LAG_SECONDS),
    );
    this.openness.set(pylon, open);
    const ship = shipNearest(context, pylon);
    if (ship) {
      const range = beamRange(ship.player);
      const near = remaining(distanceBetween(ship, pylon) - range, RANGE_HINT);
      const strip = pylon.shielded ? 'bar-white' : 'bar-cyan';
      pen.dashedCircle(strip, circle(pylon, range), 0.4, near * (0.3 + 0.25 * open), 48, time * 0.04);
    }

    const aim = this.facings.turn(pylon, headingOf(world, index), seconds);
    pen.glow('amber', pylon, 22, 0.4);
    pen.stamp('pylon-ring', pylon, 1, 1, time * 0.7);
    drawHull(context, 'pylon', index, { x: pylon.x, y: pylon.y, angle: 0, scale: 1 });
    pen.stamp('pylon-weapon', ahead(pylon, aim, 1.4 * this.swings.of(pylon.body)), 1, 1, aim);
    pen.stamp('pylon-shield', pylon, 1 + 0.25 * open, 1 - open, -time * 0.3);
    pen.dashedCircle('bar-cyan', circle(pylon, SHIELD_RADIUS), 0.4, 0.8 * open, 8, time * 2);
    drawHealthRing(context, pylon, SHIELD_RADIUS + 2.6, 'amber', healthOf(world, index));
  }
}

/** The ship's beam, which stops `short` of its target. */
export function drawBeam(
  { pen, time }: DrawContext,
  ship: Point,
  target: Point,
  short: number,
  strength: number,
): void {
  const angle = angleTo(ship, target);
  const length = Math.max(0, distanceBetween(ship, target) - short);
  const tip = ahead(ship, angle, length);
  pen.line('beam-violet', ship, tip, strength * (0.75 + 0.12 * Math.sin(time * 17)), 0.75 * strength);
  for (let along = (time * 60) % 12; along < length; along += 12) {
    pen.stretch('glow-violet', ahead(ship, angle, along), angle, 0.35, 0.14, strength);
  }
  pen.glow('violet', tip, 6, strength);
  pen.stamp('slam', tip, 0.55, strength, time * 5);
}

function drawCore(context: DrawContext, core: Structure, index: number): void {
  const { pen, time } = context;
  pen.glow('cyan', core, 32, 0.45 + 0.08 * Math.sin(time * 2));
  pen.stamp('core-ring', core, 1, 1, time * 0.4);
  drawHull(context, 'core', index, { x: core.x, y: core.y, angle: -time * 0.08, scale: 1 });
  drawHealthRing(context, core, 17.5, 'cyan', healthOf(context.world, index));
}

function drawGate({ pen, time }: DrawContext, gate: Structure): void {
  pen.glow('amber', gate, 36, 0.4 + 0.08 * Math.sin(time * 1.6));
  pen.stamp('gate-ring', gate, 1, 1, -time * 0.25);
  pen.stamp('gate', gate, 1, 1, time * 0.12);
}

function drawWreck({ pen, time }: DrawContext, wreck: Structure): void {
  pen.stamp('pylon-wreck', wreck, STRUCTURE_RADIUS[wreck.role] / STRUCTURE_RADIUS.pylon);
  pen.glow('amber', wreck, 5, 0.35 + 0.12 * Math.sin(time * 3));
}

function drawHealthRing(
  { pen }: DrawContext,
  centre: Point,
  radius: number,
  colour: Colour,
  health: number,
): void {
  const ring = circle(centre, radius);
  pen.arc('bar-dark', ring, 1.7, 0.75);
  pen.arc(`bar-${colour}`, ring, 0.9, 0.2);
  pen.arc(`bar-${colour}`, ring, 0.9, 1, TOP, FULL_TURN * health);
}
