import type { Run } from '../../sim/run/state';
import { STANDARD_HEIGHT } from '../camera';
import type { Moment } from '../moment';
import { ahead, angleTo, circle } from '../sprites/pen';
import { alertsOf, arrowPlace } from './alerts';

const BADGE_RADIUS = 3.8;

export function drawArrows({ pen, view, time }: Moment, run: Run): void {
  for (const alert of alertsOf(run, view)) {
    const size = (Math.min(view.width, view.height) / STANDARD_HEIGHT) * (alert.urgent ? 1.15 : 0.8);
    const alpha = alert.urgent ? 1 : 0.8;
    const radius = BADGE_RADIUS * size;
    const angle = angleTo(view, alert);
    const place = arrowPlace(view, alert);
    const nudge = alert.urgent ? 0.6 * Math.sin(time * 7) : 0;
    const tip = ahead(place, angle, radius + (2.8 + nudge) * size);
    pen.stamp('disc-dark', place, radius, 0.75 * alpha);
    pen.stamp(alert.badge, place, (2.2 * radius) / pen.sheet.sprite(alert.badge).width, alpha);
    pen.arc(`bar-${alert.colour}`, circle(place, radius), 0.5 * size, alpha);
    pen.stamp('arrow', tip, 0.9 * size, alpha, angle);
  }
}
