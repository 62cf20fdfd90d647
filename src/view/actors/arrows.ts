import type { Run } from '../../sim/read';
import { STANDARD_HEIGHT } from '../camera';
import type { DrawContext } from '../drawContext';
import { ahead, angleTo, circle } from '../sprites/pen';
import { alertsOf, arrowPlace } from './alerts';

const BADGE_RADIUS = 3.8;
const CHEVRONS = 3;
const CHEVRON_RUN = 8;

export function drawArrows({ pen, view, time }: DrawContext, run: Run): void {
  for (const alert of alertsOf(run, view)) {
    const size = (Math.min(view.width, view.height) / STANDARD_HEIGHT) * (alert.urgent ? 1.15 : 0.8);
    const alpha = alert.urgent ? 1 : 0.8;
    const radius = BADGE_RADIUS * size;
    const angle = angleTo(view, alert);
    const place = arrowPlace(view, alert);
    pen.stamp('disc-dark', place, radius, 0.75 * alpha);
    pen.stamp(alert.badge, place, (2.2 * radius) / pen.sheet.sprite(alert.badge).width, alpha);
    pen.arc(`bar-${alert.colour}`, circle(place, radius), 0.5 * size, alpha);
    // Chevrons run outwards, or the badge would pass for something lying on the field.
    for (let chevron = 0; chevron < CHEVRONS; chevron++) {
      const along = (time * (alert.urgent ? 1.4 : 0.6) + chevron / CHEVRONS) % 1;
      const tip = ahead(place, angle, radius + (1.5 + CHEVRON_RUN * along) * size);
      pen.stamp('arrow', tip, (1.25 - 0.6 * along) * size, Math.min(1, 6 * along, 2 - 2 * along), angle);
    }
  }
}
