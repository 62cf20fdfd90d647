const bits = new DataView(new ArrayBuffer(8));

/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const second = Math.imul(first ^ (first >>> 16), 0x45d9f3b);
  return second ^ (second >>> 16);
}

/** A 64-bit digest of the exact bits of a sequence of numbers. It spots divergence, not tampering. */
export class Digest {
  private high = 0x1f123bb5;
  private low = 0x2545f491;

  add(value: number): void {
    // Adding zero turns a negative zero into a plain one, which behaves alike.
    bits.setFloat64(0, value + 0);
    this.high = scramble((this.high ^ bits.getInt32(0)) + this.low + 1);
    this.low = scramble((this.low ^ bits.getInt32(4)) + this.high + 1);
  }

  addText(text: string): void {
    this.add(text.length);
    for (let place = 0; place < text.length; place++) this.add(text.charCodeAt(place));
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
