import type { Run } from '../../sim/read';
import { dateOfSeed, whole } from '../words';

/** Which run this is, and how far it has come. */
export function whereabouts({ mode, options, sector, customMap }: Run): string {
  if (mode.survival) return `${mode.name} · Tide of ${whole(options.tide)}`;
  return [
    mode.dated && dateOfSeed(options.seed),
    customMap ? 'Custom map' : `Sector ${sector.index + 1}`,
    sector.map.name,
    options.curse > 0 && `Curse ${options.curse}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
