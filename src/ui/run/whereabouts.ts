import type { Run } from '../../sim/read';
import { dateOfSeed, whole } from '../words';

/** Which run this is, and how far it has come. */
export function whereabouts({ options, sector, customMap }: Run): string {
  if (options.mode === 'flood') return `Flood · Tide of ${whole(options.tide)}`;
  return [
    options.mode === 'daily' && dateOfSeed(options.seed),
    customMap ? 'Custom map' : `Sector ${sector.index + 1}`,
    sector.map.name,
    options.curse > 0 && `Curse ${options.curse}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
