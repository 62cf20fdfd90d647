// A nova's warning is a halo on the boss's hull, which by itself would say that anywhere else is safe.
// So the shots are seen gathering on it, and chevrons run out of it as far as a pilot usually stands.
import { FULL_TURN, type Telegraph } from '../../sim/read';
import { placeOf, progressOf, type DrawContext } from '../drawContext';
import { ahead } from '../sprites/pen';

const GATHERING_SHOTS = 24;
const CHEVRONS = { spokes: 16, reach: 66, gap: 22, laps: 2, arm: 2.6, sweep: 2.3, width: 0.6 };

function drawNova(context: DrawContext, nova: Telegraph): void {
  const { pen, world, emphasis } = context;
  const { spokes, reach, gap, laps, arm, sweep, width } = CHEVRONS;
  const centre = placeOf(context, world.bodies.indexOf(nova.owner));
  const progress = progressOf(context, nova);

  for (let along = ((progress * laps) % 1) * gap; along < reach; along += gap) {
    const alpha = Math.min(1, (2 * (reach - along)) / reach, (3 * along) / gap);
    for (let spoke = 0; spoke < spokes; spoke++) {
      const angle = (spoke / spokes) * FULL_TURN;
      const tip = ahead(centre, angle, nova.reach + nova.width / 2 + along);
      const ends = [-sweep, sweep].map((turn) => ahead(tip, angle + turn, arm * emphasis));
      for (const end of ends) pen.line('bar-dark', tip, end, 3 * width * emphasis, 0.65 * alpha);
      for (const end of ends) pen.line('bar-red', tip, end, width * emphasis, alpha);
    }
  }
  for (let shot = 0; shot < GATHERING_SHOTS; shot++) {
    const place = ahead(centre, (shot / GATHERING_SHOTS) * FULL_TURN, nova.reach);
    pen.stamp('shot-enemy-large', place, (0.3 + 0.7 * progress) * emphasis);
  }
}

export function drawNovas(context: DrawContext): void {
  const { world } = context;
  for (const telegraph of world.telegraphs) if (telegraph.gapless) drawNova(context, telegraph);
}
