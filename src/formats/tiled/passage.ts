// Finds whether something of a given size can get along a lane, and what stops it.
import {
  BRINK,
  type Disc,
  distanceBetween,
  type LaneDefinition,
  Layer,
  type Point,
  unit,
} from '../../sim/read';
import type { Layout } from './layout';

/** The radius of the widest troop, with a little to spare. */
export const TROOP_CLEARANCE = 3.5;
export const PROBE_SPACING = 2;

export type Labelled = Disc & { label: string };
export type ObstacleAt = (at: Point) => Labelled | undefined;

/** What troops can neither cross nor clear. A boulder or a barricade gives way to them in the end. */
export function obstaclesOf({ map, features, labelOf }: Layout): Labelled[] {
  return [
    ...map.rocks.map((rock, index) => ({ ...rock, label: labelOf('rock', index) })),
    ...features
      .filter(({ layer }) => layer === Layer.Pit)
      .map((pit) => ({ ...pit, radius: pit.radius + BRINK })),
  ];
}

/** The points of every sub-path, side by side, at short steps along a lane. */
export function crossSections({ points, width, subPaths }: LaneDefinition): Point[][] {
  const offsets = Array.from({ length: subPaths }, (_, index) => ((index + 0.5) / subPaths - 0.5) * width);
  const sections: Point[][] = [];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const ahead = unit(to.x - from.x, to.y - from.y);
    for (let along = 0; along < distanceBetween(from, to); along += PROBE_SPACING) {
      sections.push(
        offsets.map((offset) => ({
          x: from.x + ahead.x * along - ahead.y * offset,
          y: from.y + ahead.y * along + ahead.x * offset,
        })),
      );
    }
  }
  return sections;
}

export interface Passage {
  /** Every point that the walk could stand on. */
  reached: Point[];
  /** What ended it early. */
  blocker?: Labelled;
}

/** Walks down cross-sections with the set of sub-paths that one could be on, stepping sideways where there is room. */
export function walk(
  sections: readonly Point[][],
  obstacleAt: ObstacleAt,
  starts = sections[0].map(() => true),
): Passage {
  const reached: Point[] = [];
  let open = starts;
  for (const section of sections) {
    const blockers = section.map(obstacleAt);
    const onward = open.map((isOpen, path) => isOpen && !blockers[path]);
    if (!onward.includes(true)) return { reached, blocker: blockers[open.indexOf(true)] };
    for (let path = 1; path < onward.length; path++) onward[path] ||= onward[path - 1] && !blockers[path];
    for (let path = onward.length - 2; path >= 0; path--)
      onward[path] ||= onward[path + 1] && !blockers[path];
    reached.push(...section.filter((_, path) => onward[path]));
    open = onward;
  }
  return { reached };
}
