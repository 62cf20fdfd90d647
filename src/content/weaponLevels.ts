// Weapons are tuned by how fast they throw a chaser. Their knockback follows from that and their damage.
// `throwSpeed` is the speed that one hit gives, or a well in each tick.
import {
  type Evolution,
  STANDARD_MASS,
  TICKS_PER_SECOND,
  type Weapon,
  type WeaponNumbers,
} from '../sim/read';
import { GAME_CONFIG } from './gameConfig';

type Figures = Omit<WeaponNumbers, 'knockback'> & { throwSpeed: number };
type FirstFigures = Pick<Figures, 'damage' | 'reloadSeconds' | 'speed' | 'range' | 'area' | 'throwSpeed'> &
  Partial<Figures>;

export interface WeaponEntry extends Weapon {
  /** What cards call its `count`. */
  countName: string;
}

interface WeaponPlan extends Omit<WeaponEntry, 'levels' | 'evolution'> {
  first: FirstFigures;
  /** What each later level changes. */
  steps: readonly Partial<Figures>[];
  evolution: Omit<Evolution, 'numbers'> & { step: Partial<Figures> };
}

export function numbersOf({ throwSpeed, ...figures }: FirstFigures): WeaponNumbers {
  const force = throwSpeed * STANDARD_MASS * TICKS_PER_SECOND;
  const knockback = force / (figures.damage * GAME_CONFIG.KNOCKBACK_PER_DAMAGE);
  return { count: 1, spread: 0, pierce: 0, muzzleForce: 0, ...figures, knockback };
}

export function weapon({
  first,
  steps,
  evolution: { step, ...evolution },
  ...rest
}: WeaponPlan): WeaponEntry {
  const levels = [first];
  for (const change of [...steps, step]) levels.push({ ...levels[levels.length - 1], ...change });
  const numbers = levels.map(numbersOf);
  return {
    ...rest,
    levels: numbers.slice(0, -1),
    evolution: { ...evolution, numbers: numbers[numbers.length - 1] },
  };
}
