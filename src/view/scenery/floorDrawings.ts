import { FULL_TURN } from '../../sim/read';
import { COLOURS, withAlpha } from '../sprites/colours';
import { block, disc, gradient, spot, strip } from '../sprites/shapes';
import type { Drawing } from '../sprites/sheet';
import { TILE_RADIUS } from './floorPlan';

const SLAB = '#0a0e18';
const KERB = { edge: '#56688f', face: '#232d47', shade: '#121828' };
/** Duller than the troops of each side, which must stand out from the floor that they hold. */
const HOLDERS = {
  ally: { light: '#2f7fb8', tile: '#1f68a8', gutter: '#0f2f4e' },
  enemy: { light: '#a8682a', tile: '#a0561c', gutter: '#3a2417' },
};

function tile(name: string, colour: string, edge: string): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.beginPath();
    for (let corner = 0; corner < 6; corner++) {
      const angle = (corner * FULL_TURN) / 6;
      context.lineTo(Math.cos(angle) * (TILE_RADIUS - 0.3), Math.sin(angle) * (TILE_RADIUS - 0.3));
    }
    context.closePath();
    context.fillStyle = gradient(context.createLinearGradient(-2, -3, 2, 3), [
      [0, withAlpha(colour, 0.95)],
      [1, withAlpha(colour, 0.7)],
    ]);
    context.fill();
    context.strokeStyle = withAlpha(edge, 0.45);
    context.lineWidth = 0.2;
    context.stroke();
  };
  return { name, width: 2 * TILE_RADIUS, height: 1.75 * TILE_RADIUS, paint };
}

/** A kerb on the outside, at the top, and a lit line on the inside. */
function rail(name: string, light: string, gutter: string): Drawing {
  // prettier-ignore
  return strip(name, 5.2, [
    [0, withAlpha(KERB.edge, 0)], [0.04, KERB.edge], [0.09, KERB.face], [0.42, KERB.shade], [0.46, SLAB],
    [0.49, light], [0.54, light], [0.58, gutter], [0.74, withAlpha(gutter, 0.8)], [1, withAlpha(gutter, 0)],
  ]);
}

function post(name: string, light: string): Drawing {
  // prettier-ignore
  return spot(name, 4, [
    [0.3, KERB.face], [0.36, SLAB], [0.42, light], [0.48, SLAB], [0.54, KERB.shade], [0.84, KERB.face], [0.92, KERB.edge],
    [1, withAlpha(KERB.edge, 0)],
  ]);
}

function lamp(name: string, light: string): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.save();
    context.scale(2, 1);
    context.fillStyle = gradient(context.createRadialGradient(0, 0, 0, 0, 0, 3), [
      [0, withAlpha(light, 0.6)],
      [0.4, withAlpha(light, 0.2)],
      [1, withAlpha(light, 0)],
    ]);
    context.fillRect(-3, -3, 6, 6);
    context.restore();
    context.fillStyle = withAlpha(light, 0.9);
    context.fillRect(-1.8, -0.2, 3.6, 0.5);
  };
  return { name, width: 12, height: 6, additive: true, paint };
}

function chevron(name: string, light: string): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.fillStyle = light;
    context.fill(new Path2D('M-2 -3.4H-.6L2 0L-.6 3.4H-2L.6 0Z'));
  };
  return { name, width: 4.6, height: 7.4, paint };
}

const GRID_MARK: Drawing = {
  name: 'grid-mark',
  width: 2,
  height: 2,
  additive: true,
  paint: (context) => {
    context.fillStyle = COLOURS.steel;
    context.fillRect(-0.8, -0.11, 1.6, 0.22);
    context.fillRect(-0.11, -0.8, 0.22, 1.6);
  },
};

export const FLOOR_DRAWINGS: readonly Drawing[] = [
  block('slab', SLAB),
  disc('slab-round', SLAB),
  GRID_MARK,
  ...Object.entries(HOLDERS).flatMap(([team, colours]) => [
    tile(`tile-${team}`, colours.tile, colours.light),
    rail(`rail-${team}`, colours.light, colours.gutter),
    post(`post-${team}`, colours.light),
    lamp(`lamp-${team}`, colours.light),
    chevron(`chevron-${team}`, colours.light),
  ]),
];
