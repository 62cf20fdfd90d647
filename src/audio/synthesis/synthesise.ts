import './withoutDevice';
import { ZZFX } from 'zzfx';
import { secondsOf, type Layer, type Recipe } from './recipe';
import { reverberate } from './reverberation';
import { master, SAMPLE_RATE, type Channels } from './samples';

const SHAPES: Readonly<Record<Layer['wave'], number>> = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 };
/** ZzFX counts slides in units of this many hertz a second, and scales what it makes by this volume. */
const SLIDE_UNIT = 500;
const ZZFX_VOLUME = 0.3;
const SHORTEST_ATTACK = 0.001;

function oscillate(layer: Layer): number[] {
  const { wave, pitch, seconds, attack = SHORTEST_ATTACK, gain = 1, grit = 0, flutter = 0 } = layer;
  const span = flutter || attack + seconds;
  const rise = pitch[1] - pitch[0];
  // ZzFX takes its parameters by position; these are its own names, in its order.
  const parameters = {
    volume: gain / ZZFX_VOLUME,
    randomness: 0,
    frequency: pitch[0],
    attack,
    sustain: 0,
    release: seconds,
    shape: SHAPES[wave],
    shapeCurve: 1,
    slide: (2 * rise) / span / SLIDE_UNIT,
    deltaSlide: (-2 * rise) / span ** 2 / SLIDE_UNIT,
    pitchJump: 0,
    pitchJumpTime: 0,
    repeatTime: flutter,
    noise: grit,
    modulation: 0,
    bitCrush: 0,
    delay: 0,
    sustainVolume: 1,
    decay: 0,
    tremolo: flutter ? 0.4 : 0,
  };
  return ZZFX.buildSamples(...Object.values(parameters));
}

/**
 * Two gentle poles; ZzFX's own filter rings, and offers only one end of a band. They are trapezoidal,
 * because the plain kind stops falling in the top octave and leaves noise fizzing there.
 */
function filter(samples: number[], cutoff: number, keep: 'low' | 'high'): void {
  const slope = Math.tan((Math.PI * cutoff) / SAMPLE_RATE);
  const following = slope / (1 + slope);
  for (let pole = 0; pole < 2; pole++) {
    let state = 0;
    for (let index = 0; index < samples.length; index++) {
      const step = (samples[index] - state) * following;
      const low = state + step;
      state = low + step;
      samples[index] = keep === 'low' ? low : samples[index] - low;
    }
  }
}

function addLayer(mix: Float32Array, layer: Layer): void {
  const { at = 0, attack = 0, seconds, fall = 2, lowpass, highpass } = layer;
  const samples = oscillate(layer);
  if (lowpass) filter(samples, lowpass, 'low');
  if (highpass) filter(samples, highpass, 'high');
  const start = Math.floor(at * SAMPLE_RATE);
  for (let index = 0; index < samples.length; index++) {
    // ZzFX's release is a straight line, which sounds like a beep; a blow dies away along a curve.
    const remaining = Math.max(0, 1 - Math.max(0, index / SAMPLE_RATE - attack) / seconds);
    mix[start + index] += samples[index] * remaining ** (fall - 1);
  }
}

export function synthesise(recipe: Recipe): Channels {
  const { layers, level, drive, room } = recipe;
  const mix = new Float32Array(Math.ceil((secondsOf(recipe) + SHORTEST_ATTACK) * SAMPLE_RATE));
  for (const layer of layers) addLayer(mix, layer);
  const driven = drive ? mix.map((sample) => Math.tanh(sample * drive)) : mix;
  return master(room ? reverberate(driven, room) : [driven], level);
}
