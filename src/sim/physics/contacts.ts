// Hostile bodies that touch, which repel each other and may bite.
import { magnitude, unit } from '../math/vector';
import { type Bodies, Firmness, Flag } from './bodies';
import { applyForce } from './motion';
import type { Pairs } from './pairs';
import { areHostile } from './spacing';

export function gapBetween(bodies: Bodies, first: number, second: number): number {
  const distance = magnitude(bodies.x[second] - bodies.x[first], bodies.y[second] - bodies.y[first]);
  return distance - bodies.radius[first] - bodies.radius[second];
}

/** The pairs of living hostiles that are within sensing range of each other. */
export class Contacts {
  count = 0;
  readonly first: number[] = [];
  readonly second: number[] = [];
  private readonly overlapped: boolean[] = [];

  constructor(private readonly bodies: Bodies) {}

  /** Call before separation, which would hide the overlaps that it mends. */
  gather(pairs: Pairs): void {
    const { bodies } = this;
    this.count = 0;
    for (let pair = pairs.crowdCount; pair < pairs.count; pair++) {
      const first = pairs.first[pair];
      const second = pairs.second[pair];
      if (!areHostile(bodies, first, second) || (bodies.flags[first] | bodies.flags[second]) & Flag.Limp)
        continue;
      this.first[this.count] = first;
      this.second[this.count] = second;
      this.overlapped[this.count++] = gapBetween(bodies, first, second) < 0;
    }
  }

  /** Gives each of two hostiles that overlap, or did before separation, `force` away from the other. */
  repel(force: number): void {
    const { bodies } = this;
    for (let contact = 0; contact < this.count; contact++) {
      const first = this.first[contact];
      const second = this.second[contact];
      if (!this.overlapped[contact] && gapBetween(bodies, first, second) >= 0) continue;
      const normal = unit(bodies.x[second] - bodies.x[first], bodies.y[second] - bodies.y[first]);
      if (bodies.firmness[first] === Firmness.Ordinary)
        applyForce(bodies, first, -normal.x * force, -normal.y * force);
      if (bodies.firmness[second] === Firmness.Ordinary)
        applyForce(bodies, second, normal.x * force, normal.y * force);
    }
  }
}
