// Marks on the ground between the lanes. Each has a radius of 1.
import { FULL_TURN } from '../../sim/read';
import { withAlpha } from '../sprites/colours';
import { gradient, spot } from '../sprites/shapes';
import type { Drawing } from '../sprites/sheet';
import { grain } from './noise';

const FLESH = { deep: '#1c0620', skin: '#4a1245', vein: '#8d2a6e' };
const VEINS = 13;

/** A stain with veins that wander out from its middle. */
const LAIR: Drawing = {
  name: 'lair',
  width: 2,
  height: 2,
  density: 20,
  paint(context) {
    context.fillStyle = gradient(context.createRadialGradient(0, 0, 0, 0, 0, 1), [
      [0, withAlpha(FLESH.skin, 0.75)],
      [0.45, withAlpha(FLESH.deep, 0.75)],
      [1, withAlpha(FLESH.deep, 0)],
    ]);
    context.fillRect(-1, -1, 2, 2);
    context.strokeStyle = gradient(context.createRadialGradient(0, 0, 0, 0, 0, 1), [
      [0, withAlpha(FLESH.vein, 0.7)],
      [1, withAlpha(FLESH.vein, 0.1)],
    ]);
    context.lineCap = 'round';
    for (let vein = 0; vein < VEINS; vein++) {
      let angle = (FULL_TURN * vein) / VEINS;
      for (let step = 1; step < 8 + 4 * grain(vein, 0); step++) {
        context.beginPath();
        context.moveTo((Math.cos(angle) * step) / 12.5, (Math.sin(angle) * step) / 12.5);
        angle += (grain(vein, step) - 0.5) * (1.6 / (step + 1));
        context.lineTo((Math.cos(angle) * (step + 1)) / 12.5, (Math.sin(angle) * (step + 1)) / 12.5);
        context.lineWidth = 0.045 - 0.003 * step;
        context.stroke();
      }
    }
  },
};

// prettier-ignore
export const GROUND_DRAWINGS: readonly Drawing[] = [
  LAIR,
  spot('egg', 2, [[0, FLESH.vein], [0.5, FLESH.deep], [0.72, FLESH.skin], [0.88, FLESH.vein], [1, withAlpha(FLESH.vein, 0)]]),
  spot('chasm', 12, [[0.6, '#000'], [0.86, '#03070a'], [1, withAlpha('#0b1a20', 0)]]),
];
