import { distanceBetween, NONE, type Point, shipIndex } from '../../sim/read';
import { easeOut, mix } from '../easing';
import { type DrawContext, placeOf as placeOfBody } from '../drawContext';
import { ahead, angleTo } from '../sprites/pen';
import type { Ribbon, Trails } from './trails';

interface Style {
  /** Radians a second, for a shot that spins instead of pointing its way. */
  spin?: number;
  ribbon?: Ribbon;
  /** For a sprite that is scaled to the shot's radius, the radius that it is drawn at. */
  radius?: number;
  /** How much larger a lobbed shot looks at the top of its arc. */
  rise?: number;
}

const STYLES: Readonly<Record<string, Style>> = {
  pulse: { ribbon: { strip: 'beam-violet', seconds: 0.16, width: 1, alpha: 0.8 } },
  scatter: { ribbon: { strip: 'beam-violet', seconds: 0.24, width: 0.7, alpha: 0.9 } },
  rail: { ribbon: { strip: 'beam-violet', seconds: 0.55, width: 2.2, alpha: 0.8 } },
  mortar: { ribbon: { strip: 'beam-violet', seconds: 0.3, width: 1.1, alpha: 0.45 }, rise: 0.7 },
  seekers: { ribbon: { strip: 'beam-violet', seconds: 0.35, width: 0.7, alpha: 0.7 } },
  mines: { spin: 1.2 },
  flail: { ribbon: { strip: 'beam-violet', seconds: 0.22, width: 2.6, alpha: 0.5 }, spin: 9, radius: 2.8 },
  avalanche: { spin: 5, radius: 10 },
  shock: { radius: 10 },
  parting: { radius: 10 },
  afterimage: { ribbon: { strip: 'beam-violet', seconds: 0.3, width: 2.2, alpha: 0.5 } },
  'gun-ring': { ribbon: { strip: 'beam-violet', seconds: 0.5, width: 0.9, alpha: 0.6 }, spin: 2 },
  landfall: { ribbon: { strip: 'beam-cyan', seconds: 0.25, width: 2, alpha: 0.7 }, spin: 6 },
  'gravity-well': { spin: -5, radius: 10 },
};
const OPEN_TICKS = 10;
const TETHER_LINK = 2.2;

function placeOf(mover: Point & { previousX: number; previousY: number }, blend: number): Point {
  return { x: mix(mover.previousX, mover.x, blend), y: mix(mover.previousY, mover.y, blend) };
}

export function extendShotTrails({ world, blend, time }: DrawContext, trails: Trails): void {
  for (const shot of world.shots) {
    const ribbon = shot.by === 'enemy' ? undefined : STYLES[shot.look]?.ribbon;
    if (!ribbon) continue;
    if (!trails.has(shot)) trails.extend(shot, ribbon, placeOf(shot, 0), time);
    trails.extend(shot, ribbon, placeOf(shot, blend), time);
  }
}

export function drawFriendlyShots(context: DrawContext): void {
  const { pen, world, blend, time } = context;
  for (const shot of world.shots) {
    if (shot.by === 'enemy') continue;
    const place = placeOf(shot, blend);
    const { spin, radius, rise = 0 } = STYLES[shot.look] ?? {};
    const heading = Math.atan2(shot.velocityY, shot.velocityX);
    const ship = shot.tethered ? shipIndex(world, shot.volley?.player) : NONE;
    if (ship !== NONE) drawTether(context, placeOfBody(context, ship), place);
    const opening = easeOut((Math.min(shot.age, shot.ticksLeft) + 2) / OPEN_TICKS);
    const height = Math.sin((Math.PI * shot.age) / Math.max(1, shot.age + shot.ticksLeft));
    const scale = radius ? (shot.radius / radius) * opening : 1 + rise * height;
    pen.stamp(`shot-${shot.look}`, place, scale, 1, spin ? time * spin : heading);
  }
}

/** Drawn last of all, and never thinned or dimmed. */
export function drawEnemyShots({ pen, world, blend, time, emphasis, options }: DrawContext): void {
  const scale = emphasis * (options.highContrast ? 1.45 : 1.15) * (1 + 0.06 * Math.sin(time * 14));
  const shots = world.shots.filter(({ by }) => by === 'enemy');
  for (const shot of shots) {
    const place = placeOf(shot, blend);
    const heading = Math.atan2(shot.velocityY, shot.velocityX);
    pen.stamp('shadow', place, (shot.radius + 3.6) * scale, 0.9);
    pen.tail('red', place, heading, 9 * scale, 2 * shot.radius * scale, 0.9);
  }
  for (const shot of shots) pen.stamp(`shot-${shot.look}`, placeOf(shot, blend), scale);
}

function drawTether({ pen }: DrawContext, ship: Point, weight: Point): void {
  const angle = angleTo(ship, weight);
  const length = distanceBetween(weight, ship);
  pen.line('beam-violet', ship, weight, 0.4, 0.55);
  for (let along = length; along > TETHER_LINK; along -= TETHER_LINK) {
    pen.stretch('bar-violet', ahead(ship, angle, along), angle, TETHER_LINK * 0.55, 0.55, 0.85);
  }
}
