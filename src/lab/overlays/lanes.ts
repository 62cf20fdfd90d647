// Overlays of the lane controller: sub-paths, what troops can see, and whom they fight.
import {
  detectionRange,
  distanceBetween,
  type Lane,
  livingIndex,
  NONE,
  pointOnLane,
  subPathOffset,
  type Troop,
} from '../../sim/read';
import { INK, type Sketch } from './sketch';

const TEAMS = ['ally', 'enemy'] as const;
/** The stretch of its sub-path that is lit for a troop reaches this far each way. */
const OWN_STRETCH = 5;
/** Two who fight each other get two arrows, this far to each side of the line between them. */
const ARROW_ASIDE = 0.5;
const LONGEST_SIGHT = 100;

/** Traces something for each troop in view, and inks it in its side's colour. */
function bySide(
  sketch: Sketch,
  trace: (troop: Troop, index: number) => void,
  ink: (colour: string) => void,
): void {
  for (const team of TEAMS) {
    for (const troop of sketch.world.troops.values()) {
      const index = sketch.world.bodies.indexOf(troop.body);
      if (troop.team === team && sketch.sees(index, LONGEST_SIGHT)) trace(troop, index);
    }
    ink(INK[team]);
  }
}

function traceSubPath({ context }: Sketch, lane: Lane, offset: number): void {
  for (const { x, y, tangentX, tangentY, length } of lane.segments) {
    const [startX, startY] = [x - tangentY * offset, y + tangentX * offset];
    context.moveTo(startX, startY);
    context.lineTo(startX + tangentX * length, startY + tangentY * length);
  }
}

export function drawSubPaths(sketch: Sketch): void {
  for (const lane of sketch.world.lanes) {
    for (let subPath = 0; subPath < lane.subPaths; subPath++) {
      traceSubPath(sketch, lane, subPathOffset(lane, subPath));
    }
  }
  sketch.stroke(INK.plain, 0.4, 1, [5, 6]);
  bySide(
    sketch,
    ({ lane, place, subPath }) => {
      const offset = subPathOffset(lane, subPath);
      const ends = [-OWN_STRETCH, OWN_STRETCH].map((along) =>
        pointOnLane(lane, place.distance + along, offset),
      );
      sketch.line(ends[0], ends[1]);
    },
    (colour) => sketch.stroke(colour, 0.55, 2.5),
  );
}

export function drawRanges(sketch: Sketch): void {
  const trace = ({ kind }: Troop, index: number): void =>
    sketch.circle(sketch.discOf(index), detectionRange(sketch.world, kind));
  bySide(sketch, trace, (colour) => sketch.fill(colour, 0.09));
  bySide(sketch, trace, (colour) => sketch.stroke(colour, 0.25));
}

export function drawFights(sketch: Sketch): void {
  const { world } = sketch;
  bySide(
    sketch,
    ({ body }, index) => {
      const target = livingIndex(world, world.engagements.get(body) ?? NONE);
      if (target === NONE) return;
      const [from, to] = [sketch.discOf(index), sketch.discOf(target)];
      const distance = distanceBetween(from, to);
      const length = distance - from.radius - to.radius;
      if (length <= 0) return;
      const [x, y] = [(to.x - from.x) / distance, (to.y - from.y) / distance];
      sketch.arrow(
        { ...from, x: from.x - y * ARROW_ASIDE, y: from.y + x * ARROW_ASIDE },
        x * length,
        y * length,
      );
    },
    (colour) => sketch.strokeBoldly(colour),
  );
}
