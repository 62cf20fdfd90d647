import type { Point, Run, Theme } from '../../sim/read';

export type Rgb = readonly [number, number, number];

/** A sky. All are dark and keep clear of the swarm's magenta, so that the fight stands out. */
export interface Palette {
  seed: number;
  space: Rgb;
  /** Two clouds, and the light where they are thickest. */
  haze: Rgb;
  veil: Rgb;
  shine: Rgb;
  /** Its place and radius are shares of the screen's height, from the centre. */
  planet: Point & { radius: number; surface: Rgb; bands: Rgb; air: Rgb };
}

const SECTORS: readonly Palette[] = [
  {
    seed: 3,
    space: [5, 7, 22],
    haze: [18, 36, 104],
    veil: [52, 24, 98],
    shine: [52, 104, 176],
    planet: {
      x: 0.48,
      y: -0.24,
      radius: 0.3,
      surface: [20, 38, 96],
      bands: [58, 92, 160],
      air: [84, 150, 255],
    },
  },
  {
    seed: 11,
    space: [2, 11, 15],
    haze: [4, 50, 58],
    veil: [10, 36, 78],
    shine: [24, 92, 92],
    planet: {
      x: -0.5,
      y: 0.22,
      radius: 0.36,
      surface: [8, 40, 48],
      bands: [38, 92, 90],
      air: [80, 210, 200],
    },
  },
  {
    seed: 23,
    space: [13, 5, 9],
    haze: [78, 24, 14],
    veil: [36, 14, 54],
    shine: [150, 72, 28],
    planet: {
      x: 0.36,
      y: 0.26,
      radius: 0.4,
      surface: [36, 12, 14],
      bands: [122, 46, 20],
      air: [255, 110, 50],
    },
  },
];

const FLOOD: Palette = {
  seed: 37,
  space: [2, 5, 14],
  haze: [6, 36, 66],
  veil: [18, 18, 58],
  shine: [30, 92, 128],
  planet: {
    x: -0.42,
    y: -0.22,
    radius: 0.34,
    surface: [8, 20, 40],
    bands: [30, 66, 100],
    air: [130, 200, 255],
  },
};

const SCENARIO: Palette = {
  seed: 41,
  space: [7, 9, 20],
  haze: [22, 34, 68],
  veil: [34, 28, 70],
  shine: [60, 80, 126],
  planet: {
    x: -0.6,
    y: -0.28,
    radius: 0.17,
    surface: [28, 32, 54],
    bands: [66, 74, 108],
    air: [130, 150, 220],
  },
};

const THEMES: Record<Theme, Palette> = {
  sector1: SECTORS[0],
  sector2: SECTORS[1],
  sector3: SECTORS[2],
  flood: FLOOD,
};

export function paletteOf(run: Run | null): Palette {
  return run ? THEMES[run.sector.plan.theme] : SCENARIO;
}
