// What lies on the ground between the lanes. Whatever is round has a radius of 1.
import { FULL_TURN } from '../../sim/read';
import { withAlpha } from '../sprites/colours';
import { disc, gradient, spot } from '../sprites/shapes';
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

/** A chasm's shadow, its brink, and the ledges down to its dark, in the colours of the pit's sprite. */
export const CHASM_STEPS = [
  { inset: -2, colour: '#05070f' },
  { inset: -0.9, colour: '#7aa6ac' },
  { inset: -0.1, colour: '#21454e' },
  { inset: 1.6, colour: '#142c35' },
  { inset: 3.6, colour: '#0b1a21' },
  { inset: 6, colour: '#050c11' },
  { inset: 9, colour: '#000000' },
];

/** Its base is on the brink, and it points to the left. */
const TOOTH: Drawing = {
  name: 'chasm-tooth',
  width: 5.4,
  height: 3.2,
  paint(context) {
    context.fillStyle = '#4d7880';
    context.fill(new Path2D('M.1 -1.5L-2.5 0L.1 1.5Z'));
  },
};

// prettier-ignore
export const GROUND_DRAWINGS: readonly Drawing[] = [
  LAIR,
  TOOTH,
  ...CHASM_STEPS.map(({ colour }, step) => disc(`chasm-${step}`, colour)),
  spot('egg', 2, [[0, FLESH.vein], [0.5, FLESH.deep], [0.72, FLESH.skin], [0.88, FLESH.vein], [1, withAlpha(FLESH.vein, 0)]]),
];
