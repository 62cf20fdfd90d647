import type { Part } from '../notation';

/** The intensities at which layers join. Under the first there is a pad, a bass and a hint of the tune. */
export const STIRRING = 0.2;
export const FIGHTING = 0.45;
export const PEAK = 0.72;

/** The signposts of a section: a cymbal to open it, and a swell and a fill to close it. */
export function signposts(bars: number, fill: string, from: number): Part[] {
  const rests = '.|'.repeat(bars - 1);
  return [
    ['crash', `x${'|.'.repeat(bars - 1)}`, from],
    ['swell', `${rests}x`, from],
    ['tom', rests + fill, from],
  ];
}
