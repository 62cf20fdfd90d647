// Measures of a crowd's quality, shared by the tests and the benchmark.
export interface Positions {
  count: number;
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

/** The least distance between any two, by a sweep that owes nothing to the game's own grid. */
export function closestPair({ count, x, y }: Positions) {
  const order = Array.from({ length: count }, (_, index) => index).sort((one, other) => x[one] - x[other]);
  let least = Infinity;
  for (let at = 0; at < count; at++) {
    for (let next = at + 1; next < count && x[order[next]] - x[order[at]] < least; next++) {
      const offsetX = x[order[next]] - x[order[at]];
      const offsetY = y[order[next]] - y[order[at]];
      least = Math.min(least, Math.sqrt(offsetX * offsetX + offsetY * offsetY));
    }
  }
  return least;
}

/** The share of body-ticks in which a body reverses direction at more than 1 unit a second. */
export function jitter(frames: readonly Positions[]) {
  let reversals = 0;
  for (let tick = 2; tick < frames.length; tick++) {
    const [before, middle, after] = frames.slice(tick - 2, tick + 1);
    for (let body = 0; body < after.count; body++) {
      const moveX = after.x[body] - middle.x[body];
      const moveY = after.y[body] - middle.y[body];
      const reversed =
        moveX * (middle.x[body] - before.x[body]) + moveY * (middle.y[body] - before.y[body]) < 0;
      if (reversed && Math.hypot(moveX, moveY) * 60 > 1) reversals++;
    }
  }
  return reversals / ((frames.length - 2) * frames[0].count);
}
