// Plain shapes that are stretched into lines, arcs and fills, so that nothing is tessellated in a frame.
// A strip is a cross-section: it is the same all along x, and is 1 wide where it counts.
import { COLOURS, withAlpha } from './colours';
import type { Drawing } from './sheet';

const TAIL_LENGTH = 6;
/** Beams and rings are white at the core, except in the colours that come often enough to dazzle. */
const CORES: Readonly<Record<string, string>> = { violet: '#aab4ff', magenta: '#ff8cc4' };
const HERD = { mass: '#30082e', glow: '#c2146e', edge: '#ff5fae' };

/** Colours by their place in a gradient, from 0 to 1. */
export type Stops = readonly (readonly [number, string])[];

export function gradient(canvasGradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of stops) canvasGradient.addColorStop(offset, colour);
  return canvasGradient;
}

export function strip(name: string, height: number, stops: Stops, additive = false): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.fillStyle = gradient(context.createLinearGradient(0, -height / 2, 0, height / 2), stops);
    context.fillRect(-4, -height / 2 - 4, 8, height + 8);
  };
  return { name, width: 1, height, additive, paint };
}

/** A radial gradient of radius 1. */
export function spot(name: string, density: number, stops: Stops): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.fillStyle = gradient(context.createRadialGradient(0, 0, 0, 0, 0, 1), stops);
    context.fillRect(-1, -1, 2, 2);
  };
  return { name, width: 2, height: 2, density, paint };
}

/** A unit square that is solid right to its edges. */
export function block(name: string, colour: string): Drawing {
  return strip(name, 1, [[0, colour]]);
}

export function disc(name: string, colour: string): Drawing {
  return spot(name, 10, [
    [0.98, colour],
    [1, withAlpha(colour, 0)],
  ]);
}

/** A streak that tapers and fades away to the left. */
function tail(name: string, hex: string): Drawing {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.fillStyle = gradient(context.createLinearGradient(-TAIL_LENGTH / 2, 0, TAIL_LENGTH / 2, 0), [
      [0, withAlpha(hex, 0)],
      [1, hex],
    ]);
    context.fill(
      new Path2D(`M${-TAIL_LENGTH / 2} 0Q0 -.5 ${TAIL_LENGTH / 2} -.5V.5Q0 .5 ${-TAIL_LENGTH / 2} 0`),
    );
  };
  return { name, width: TAIL_LENGTH, height: 1.5, density: 1.5, paint };
}

function shapesIn(name: string, hex: string): Drawing[] {
  const clear = withAlpha(hex, 0);
  const core = CORES[name] ?? COLOURS.white;
  // prettier-ignore
  return [
    strip(`bar-${name}`, 2, [[0.22, clear], [0.28, hex], [0.72, hex], [0.78, clear]]),
    strip(`beam-${name}`, 5, [
      [0, clear], [0.3, withAlpha(hex, 0.22)], [0.42, withAlpha(hex, 0.9)], [0.5, core],
      [0.58, withAlpha(hex, 0.9)], [0.7, withAlpha(hex, 0.22)], [1, clear],
    ], true),
    // The crest of a shock wave is at the top, which an arc turns outwards.
    { ...strip(`wave-${name}`, 1, [
      [0, clear], [0.05, withAlpha(hex, 0.8)], [0.08, core], [0.13, withAlpha(hex, 0.7)],
      [0.35, withAlpha(hex, 0.22)], [1, clear],
    ], true), density: 6 },
    { ...strip(`fade-${name}`, 1, [[0, hex], [0.35, withAlpha(hex, 0.35)], [1, clear]]), density: 6 },
    block(`block-${name}`, hex),
    tail(`tail-${name}`, hex),
  ];
}

/** A thin triangle with its point on the left, of which cones are fanned. */
const WEDGE: Drawing = {
  name: 'wedge-red',
  width: 1,
  height: 1,
  density: 12,
  paint: (context) => {
    context.fillStyle = COLOURS.red;
    context.fill(new Path2D('M-.5 0L.5 -.5V.5Z'));
  },
};

/** A herd's mass, and the two strips along its edge, which have the outside at the top. */
// prettier-ignore
const HERD_SHAPES: readonly Drawing[] = [
  block('herd', HERD.mass),
  { ...strip('herd-border', 0.5, [[0, withAlpha(HERD.mass, 0)], [0.2, HERD.mass], [0.8, HERD.mass], [1, withAlpha(HERD.mass, 0)]]), density: 4 },
  { ...strip('herd-light', 3, [
    [0.3, withAlpha(HERD.glow, 0)], [0.41, withAlpha(HERD.glow, 0.3)], [0.425, HERD.edge], [0.465, HERD.edge],
    [0.49, withAlpha(HERD.glow, 0.55)], [0.62, withAlpha(HERD.glow, 0.2)], [1, withAlpha(HERD.glow, 0)],
  ]), density: 4 },
];

export const SHAPES: readonly Drawing[] = [
  ...Object.entries(COLOURS).flatMap(([name, hex]) => shapesIn(name, hex)),
  disc('disc-red', COLOURS.red),
  disc('disc-dark', COLOURS.dark),
  spot('shadow', 4, [
    [0.35, COLOURS.dark],
    [0.7, withAlpha(COLOURS.dark, 0.45)],
    [1, withAlpha(COLOURS.dark, 0)],
  ]),
  WEDGE,
  ...HERD_SHAPES,
];
