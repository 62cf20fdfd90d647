import type { Run } from '../../state/run';
import type { Site } from '../../terrain/map';

/** The places that a map marks for an objective. There is at least one. */
export function sitesOf({ sector: { map, objective } }: Run, kind: string): Site[] {
  const sites = map.sites.filter((site) => site.kind === kind);
  if (sites.length === 0) throw new Error(`${objective.name} needs a "${kind}", and ${map.name} has none`);
  return sites;
}
