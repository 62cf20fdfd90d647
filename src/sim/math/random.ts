import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { scramble } from './hash';
import { directionAt, FULL_TURN } from './trigonometry';
import { along, type Disc, type Point } from './vector';

const TWO_TO_THE_32 = 0x1_0000_0000;

/** A seeded generator. Each `stream` of one seed is independent of the others. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(seed: number, stream = 0) {
    const origin =
      scramble(scramble(seed) + Math.floor(seed / TWO_TO_THE_32)) + Math.imul(stream, 0x9e3779b9);
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((word) => scramble(scramble(origin) + word)));
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return (this.generator.next() >>> 0) / TWO_TO_THE_32;
  }

  between(lowest: number, highest: number): number {
    return lowest + (highest - lowest) * this.next();
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let ticket = this.next() * items.reduce((total, item) => total + weightOf(item), 0);
    return items.find((item) => (ticket -= weightOf(item)) < 0) ?? items[items.length - 1];
  }

  /** One of a table's keys, each as likely as its value. */
  pickKey(weights: Readonly<Record<string, number>>): string {
    return this.pickWeighted(Object.keys(weights), (key) => weights[key]);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }

  direction(): Point {
    return directionAt(this.next() * FULL_TURN);
  }

  pointIn(disc: Disc): Point {
    return along(disc, this.direction(), disc.radius * Math.sqrt(this.next()));
  }

  state(): readonly number[] {
    return this.generator.getState();
  }
}
