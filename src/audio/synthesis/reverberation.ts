// Schroeder's reverberator. It is baked into the sounds that want it, and so costs nothing in play.
import { SAMPLE_RATE, type Channels } from './samples';

/** Delays in samples. They are primes, and differ between the ears, so that echoes never line up. */
const COMBS = [
  [1123, 1361, 1583, 1867, 2129],
  [1201, 1427, 1663, 1777, 2251],
];
const DIFFUSERS = [557, 223, 79];
const DIFFUSION = 0.6;
const BRIGHTNESS = 0.55;
const WET = 0.11;
/** Bass stays dry, or the tail turns to mud. */
const BASS_FOLLOWING = (2 * Math.PI * 300) / SAMPLE_RATE;

function addComb(input: Float32Array, output: Float32Array, delay: number, seconds: number): void {
  const feedback = 0.001 ** (delay / SAMPLE_RATE / seconds);
  const line = new Float32Array(delay);
  let damped = 0;
  let bass = 0;
  for (let index = 0; index < input.length; index++) {
    bass += (input[index] - bass) * BASS_FOLLOWING;
    damped += (line[index % delay] - damped) * BRIGHTNESS;
    line[index % delay] = input[index] - bass + damped * feedback;
    output[index] += damped;
  }
}

function diffuse(samples: Float32Array, delay: number): void {
  const line = new Float32Array(delay);
  for (let index = 0; index < samples.length; index++) {
    const delayed = line[index % delay];
    line[index % delay] = samples[index] + delayed * DIFFUSION;
    samples[index] = delayed - line[index % delay] * DIFFUSION;
  }
}

/** `dry` must already end in `seconds` of silence, for the tail to fill. */
export function reverberate(dry: Float32Array, seconds: number): Channels {
  return COMBS.map((delays) => {
    const wet = new Float32Array(dry.length);
    for (const delay of delays) addComb(dry, wet, delay, seconds);
    for (const delay of DIFFUSERS) diffuse(wet, delay);
    return wet.map((sample, index) => dry[index] + sample * WET);
  });
}
