import { bearsWeight, shatters } from '../sim/behaviours/terrain/barricade';
import { isDislodged, rolls } from '../sim/behaviours/terrain/boulder';
import { swallows } from '../sim/behaviours/terrain/pit';
import { type FeatureKind, Layer } from '../sim/read';

/** Terrain that takes part. Each id is also a class in Tiled, a Lab brush and the name of its sprite. */
export const FEATURES: readonly FeatureKind[] = [
  {
    role: 'feature',
    id: 'boulder',
    name: 'Boulder',
    summary: 'Shots nudge it and the grip throws it. It plugs a gap, until a very deep crowd crushes it.',
    layer: Layer.Boulder,
    drawn: { min: 3, max: 8 },
    radius: 5,
    mass: 120,
    health: 200,
    speed: 0,
    mind: rolls({ shoulder: 900, wear: 30, bears: 170, strain: 0.3, leastSeconds: 8 }),
    onSlam: isDislodged(),
  },
  {
    role: 'feature',
    id: 'pit',
    name: 'Pit',
    summary: 'Kills whatever is shoved in, of either side. You fly over it, and a boss is only hurt.',
    layer: Layer.Pit,
    drawn: { min: 4, max: 100 },
    radius: 12,
    mass: 1000,
    health: 1,
    speed: 0,
    mind: swallows({ bossShare: 0.05, bossRestSeconds: 8 }),
  },
  {
    role: 'feature',
    id: 'barricade',
    name: 'Barricade',
    summary: 'Shrugs off shots, and gives way to a throw or a deep crowd. You can dash over it.',
    layer: Layer.Barricade,
    drawn: 'line',
    radius: 3,
    mass: 1000,
    health: 200,
    speed: 0,
    mind: bearsWeight({ bears: 60, strain: 0.3, leastSeconds: 2, wear: 20 }),
    onSlam: shatters({ damage: 0.2 }),
  },
];
