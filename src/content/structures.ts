import { turret } from '../sim/behaviours/enemies/turret';
import { Layer, STRUCTURE_RADIUS, type StructureKind } from '../sim/read';

/** Nothing moves these, so their mass is only for show. */
const IMMOVABLE = { mass: 1000, speed: 0 };

export const STRUCTURES: readonly StructureKind[] = [
  {
    ...IMMOVABLE,
    role: 'core',
    id: 'core',
    name: 'Core',
    summary: 'Yours. If it falls, the run is lost.',
    radius: STRUCTURE_RADIUS.core,
    health: 6000,
  },
  {
    ...IMMOVABLE,
    role: 'gate',
    id: 'gate',
    name: 'Gate',
    summary: 'Where their troops and the boss come from. It cannot be attacked.',
    radius: STRUCTURE_RADIUS.gate,
    health: 1,
  },
  {
    ...IMMOVABLE,
    role: 'pylon',
    id: 'pylon',
    name: 'Pylon',
    summary: 'A turret that only troops can harm, and only while your beam holds its shield open.',
    radius: STRUCTURE_RADIUS.pylon,
    health: 4000,
    mind: turret({
      team: 'enemy',
      targets: [Layer.AllyTroop, Layer.Ship],
      range: 50,
      damage: 26,
      speed: 105,
      aimSeconds: 0.5,
      reloadSeconds: 1.3,
    }),
  },
  {
    ...IMMOVABLE,
    role: 'rock',
    id: 'rock',
    name: 'Rock',
    summary: 'Something to slam them against.',
    radius: 10,
    health: 1,
  },
];
