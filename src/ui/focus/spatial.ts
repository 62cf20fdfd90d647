export type Direction = 'up' | 'down' | 'left' | 'right';

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Being out of line costs this much more than being far. */
const SIDEWAYS_COST = 3;
/** Among boxes equally near and in line, the best centred wins. */
const OFF_CENTRE_COST = 0.05;
/** Neighbours may overlap by this many pixels, as when one is lifted. */
const SLACK = 8;

/** The same box in axes where the direction of travel is to the right. */
function turned(box: Box, direction: Direction): Box {
  const { left, right, top, bottom } = box;
  switch (direction) {
    case 'right':
      return { left, right, top, bottom };
    case 'left':
      return { left: -right, right: -left, top, bottom };
    case 'down':
      return { left: top, right: bottom, top: left, bottom: right };
    case 'up':
      return { left: -bottom, right: -top, top: left, bottom: right };
  }
}

/** The index of the box that the eye would take as next in a direction, or -1 if none lies that way. */
export function nextInDirection(current: Box, boxes: readonly Box[], direction: Direction): number {
  const from = turned(current, direction);
  let best = -1;
  let lowestCost = Infinity;
  boxes.forEach((box, index) => {
    const to = turned(box, direction);
    const ahead = to.left - from.right;
    if (ahead < -SLACK) return;
    const sideways = Math.max(0, to.top - from.bottom, from.top - to.bottom);
    const offCentre = Math.abs(to.top + to.bottom - from.top - from.bottom) / 2;
    const cost = ahead + sideways * SIDEWAYS_COST + offCentre * OFF_CENTRE_COST;
    if (cost >= lowestCost) return;
    lowestCost = cost;
    best = index;
  });
  return best;
}
