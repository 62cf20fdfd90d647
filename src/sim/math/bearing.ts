/** A circle is cut into this many slices. */
export const BEARINGS = 24;
/** Bends the rise along a diamond's side towards the angle, to within a degree. */
const STRAIGHTENING = 0.92;

/** How far round a direction of any length lies: from 0 along +x, through +y, up to BEARINGS. It needs no arctangent. */
export function bearingOf(x: number, y: number): number {
  const rise = Math.abs(y) / (Math.abs(x) + Math.abs(y) || 1);
  const within = rise + STRAIGHTENING * rise * (1 - rise) * (rise - 0.5);
  const upper = x < 0 ? 2 - within : within;
  const bearing = (y < 0 ? 4 - upper : upper) * (BEARINGS / 4);
  return bearing < BEARINGS ? bearing : 0;
}
