import { clamp, dropSiteOf, type Rival, type Sector } from '../../sim/read';
import type { DrawContext } from '../drawContext';
import { TEAM_COLOUR } from '../sprites/colours';
import { ahead, circle } from '../sprites/pen';

/** A pod falls from this far up the screen, slanting in from its own side. */
const FALL = { height: 58, slant: 0.35, startScale: 2.4 };
const LANDING_RADIUS = 7;

export function drawDropMarker({ pen, time, emphasis, world }: DrawContext, ship: number): void {
  pen.stamp(
    'drop-marker',
    dropSiteOf(world, ship),
    emphasis * (1 + 0.05 * Math.sin(time * 4)),
    0.7,
    time * 0.5,
  );
}

export function drawPods({ pen, tick, time }: DrawContext, { pods }: Sector | Rival): void {
  for (const pod of pods) {
    const progress = clamp((tick - pod.launchTick) / (pod.landTick - pod.launchTick), 0, 1);
    const altitude = 1 - progress * progress;
    const colour = TEAM_COLOUR[pod.team];
    const strip = `bar-${colour}`;
    pen.stamp('shadow', pod, 3 + 5 * progress, 0.6 * progress);
    pen.dashedCircle(strip, circle(pod, LANDING_RADIUS), 0.6, 0.9, 6, time * 3);
    pen.arc(strip, circle(pod, LANDING_RADIUS + 14 * (1 - progress)), 0.35, progress);

    const falling = Math.PI / 2 + (pod.team === 'ally' ? -FALL.slant : FALL.slant);
    const place = ahead(pod, falling, -FALL.height * altitude);
    const scale = 1 + (FALL.startScale - 1) * altitude;
    pen.tail(colour, place, falling, 14 + 30 * progress, 4.5 * scale, 0.75);
    pen.glow(colour, place, 9 * scale, 0.9);
    // The enemy's squads come down bare, which shows the pilot what to counter.
    if (pod.team === 'ally') pen.stamp('pod', place, scale, 1, time * 6);
    else pen.stamp(`${pod.troop.id}-enemy`, place, scale, 1, falling);
  }
}
