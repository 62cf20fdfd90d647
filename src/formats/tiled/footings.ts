// Refuses a structure that has no ground of its own to stand on.
import { type Arena, overlap, type Point, STRUCTURE_RADIUS } from '../../sim/read';
import { refuse } from '../schema';
import type { Layout } from './layout';
import type { Labelled } from './passage';

/** Negative for a point inside. */
export function beyondEdge({ width, height }: Arena, { x, y }: Point): number {
  return Math.max(Math.abs(x) - width / 2, Math.abs(y) - height / 2);
}

/** Checks the two bases, and whatever else the objective raises. */
export function checkFootings({ map, features, labelOf }: Layout, raised: readonly Labelled[] = []): void {
  const structures = [
    { ...map.core, radius: STRUCTURE_RADIUS.core, label: labelOf('core') },
    { ...map.gate, radius: STRUCTURE_RADIUS.gate, label: labelOf('gate') },
    ...raised,
  ];
  structures.forEach((structure, index) => {
    const { label, radius } = structure;
    if (beyondEdge(map.arena, structure) > -radius)
      refuse(label, `expected its centre inside the map, at least ${radius} from the edge`);
    const neighbour = structures.slice(0, index).find((other) => overlap(other, structure, radius));
    if (neighbour) refuse(label, `overlaps ${neighbour.label}`);
    const rock = map.rocks.findIndex((each) => overlap(each, structure, radius));
    if (rock >= 0) refuse(labelOf('rock', rock), `overlaps ${label}`);
    const feature = features.find((each) => overlap(each, structure, radius));
    if (feature) refuse(feature.label, `overlaps ${label}`);
  });
}
