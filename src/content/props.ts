import { bearsWeight, shatters } from '../sim/behaviours/terrain/barricade';
import { isDriven } from '../sim/behaviours/terrain/bomb';
import { swallows } from '../sim/behaviours/terrain/pit';
import { type FeatureKind, Layer } from '../sim/read';

const PROP = { role: 'feature', drawn: 'line', mass: 1000, speed: 0 } as const;

export const RAMPART: FeatureKind = {
  ...PROP,
  id: 'rampart',
  name: 'Rampart',
  summary: 'The wall round the gate. It gives way to a crowd that leans on it.',
  layer: Layer.Barricade,
  radius: 3,
  health: 200,
  mind: bearsWeight({ bears: 14, strain: 0.5, leastSeconds: 8, wear: 4 }),
  onSlam: shatters({ damage: 0.035 }),
};

export const BOMB: FeatureKind = {
  ...PROP,
  id: 'bomb',
  name: 'Bomb',
  summary: 'Only throws and the shoulders of troops move it.',
  layer: Layer.Boulder,
  radius: 7,
  mass: 20_000,
  health: 1,
  onSlam: isDriven({ feltMass: 90, topSpeed: 26 }),
};

export const NEST: FeatureKind = {
  ...PROP,
  id: 'nest',
  name: 'Nest',
  summary: 'A pit that pours out the swarm, until it is filled.',
  layer: Layer.Pit,
  radius: 10,
  health: 1,
  mind: swallows({ bossShare: 0, bossRestSeconds: 1 }),
};

const WRECK: FeatureKind = {
  ...PROP,
  id: 'wreck',
  name: 'Wreck',
  summary: 'A fallen ship, which the other pilot can carry to be mended.',
  layer: Layer.Wreck,
  radius: 3,
  mass: 40,
  health: 1,
};

/** What only the rules raise. No map, scenario or brush can name one. */
export const PROPS: readonly FeatureKind[] = [RAMPART, BOMB, NEST, WRECK];
