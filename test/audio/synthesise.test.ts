import { expect, test } from 'vitest';
import { EFFECTS } from '../../src/audio/effects/catalogue';
import { DRUMS } from '../../src/audio/music/instruments';
import { glide } from '../../src/audio/synthesis/recipe';
import { SAMPLE_RATE } from '../../src/audio/synthesis/samples';
import { synthesise } from '../../src/audio/synthesis/synthesise';

const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.each(Object.entries({ ...EFFECTS, ...DRUMS }))(
  '%s is audible, in range and ends without a click',
  (_, recipe) => {
    for (const samples of synthesise(recipe)) {
      const peak = peakOf(samples);
      expect(peak).toBeGreaterThan(0.02);
      expect(peak).toBeLessThan(1);
      expect(peakOf(samples.subarray(-300))).toBeLessThan(peak / 10);
    }
  },
);

test('a glide starts and ends at the pitches it names', () => {
  const [samples] = synthesise({ level: -20, layers: [glide('sine', 2000, 500, 4, { fall: 1 })] });
  const hertzAt = (second: number) => {
    const tenth = samples.subarray(second * SAMPLE_RATE, (second + 0.1) * SAMPLE_RATE);
    return 10 * tenth.filter((sample, index) => sample > 0 && tenth[index - 1] <= 0).length;
  };
  expect(Math.abs(hertzAt(0) - 2000)).toBeLessThan(50);
  expect(Math.abs(hertzAt(3.8) - 500)).toBeLessThan(20);
});
