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

type Outlook = Partial<Omit<Palette, 'planet'>> & { planet: Partial<Palette['planet']> };

function seenFrom(sector: Palette, { planet, ...clouds }: Outlook): Palette {
  return { ...sector, ...clouds, planet: { ...sector.planet, ...planet } };
}

const [VERGE, REACH, MAW] = SECTORS;

/** A sector's first map has the sector's sky, and each of the others its own view of it. */
// prettier-ignore
const MAP_SKIES: ReadonlyMap<string, Palette> = new Map([
  ['crossroads', seenFrom(VERGE, { seed: 6, haze: [14, 32, 84], veil: [16, 22, 70], shine: [40, 84, 140], planet: { x: -0.56, y: 0.26, radius: 0.2 } })],
  ['quarry', seenFrom(VERGE, { seed: 15, haze: [34, 40, 78], veil: [36, 30, 62], shine: [104, 104, 136], planet: {
    x: -0.44, y: -0.26, radius: 0.34, surface: [34, 36, 56], bands: [92, 90, 112], air: [170, 176, 220] } })],
  ['funnel', seenFrom(VERGE, { seed: 8, haze: [26, 26, 92], veil: [28, 20, 72], shine: [62, 66, 156], planet: {
    x: 0.3, y: 0.52, radius: 0.5, bands: [52, 56, 126], air: [130, 130, 255] } })],
  ['serpent', seenFrom(REACH, { seed: 14, haze: [8, 54, 40], shine: [44, 100, 68], planet: {
    x: 0.52, y: -0.22, radius: 0.26, bands: [52, 98, 70], air: [120, 220, 160] } })],
  ['rift', seenFrom(REACH, { seed: 19, haze: [10, 58, 80], shine: [56, 116, 136], planet: {
    x: 0.56, y: 0.3, radius: 0.16, bands: [80, 126, 140], air: [170, 230, 255] } })],
  ['horseshoe', seenFrom(REACH, { seed: 26, veil: [20, 28, 84], planet: { x: -0.2, y: -0.5, radius: 0.5 } })],
  ['shatter', seenFrom(MAW, { seed: 30, haze: [62, 34, 22], veil: [30, 20, 40], shine: [128, 90, 52], planet: {
    x: -0.52, y: -0.24, radius: 0.22, bands: [112, 70, 40], air: [240, 170, 100] } })],
  ['sinkhole', seenFrom(MAW, { seed: 35, haze: [88, 20, 14], shine: [164, 56, 24], planet: { x: -0.4, y: 0.44, radius: 0.52 } })],
  ['sluices', seenFrom(MAW, { seed: 44, veil: [24, 18, 64], planet: { x: 0.58, y: -0.26, radius: 0.28 } })],
]);

export function paletteOf(run: Run | null): Palette {
  if (!run) return SCENARIO;
  const { map, plan } = run.sector;
  return (run.customMap ? undefined : MAP_SKIES.get(map.id)) ?? THEMES[plan.theme];
}
