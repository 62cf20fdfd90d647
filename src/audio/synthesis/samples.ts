import { decibelsToGain } from '../units';

export const SAMPLE_RATE = 44_100;

/** One array of samples for mono, or two for stereo. */
export type Channels = Float32Array<ArrayBuffer>[];

const LOUDNESS_WINDOW = 0.1 * SAMPLE_RATE;
/** Ears and small speakers make little of what lies under about 120 Hz. */
const BASS_FOLLOWING = (2 * Math.PI * 120) / SAMPLE_RATE;

/** The RMS of the loudest tenth of a second, with deep bass discounted. */
function loudnessOf(channels: Channels): number {
  const energies = new Float64Array(channels[0].length);
  for (const samples of channels) {
    let bass = 0;
    for (let index = 0; index < samples.length; index++) {
      bass += (samples[index] - bass) * BASS_FOLLOWING;
      energies[index] += (samples[index] - bass) ** 2;
    }
  }
  let energy = 0;
  let most = 0;
  for (let index = 0; index < energies.length; index++) {
    energy += energies[index] - (index >= LOUDNESS_WINDOW ? energies[index - LOUDNESS_WINDOW] : 0);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / LOUDNESS_WINDOW);
}

const FADE_SAMPLES = 256;

/** Scales a sound to a loudness in decibels, so that the tables' levels alone set the balance. */
export function master(channels: Channels, level: number): Channels {
  const gain = decibelsToGain(level) / loudnessOf(channels);
  for (const samples of channels) {
    for (let index = 0; index < samples.length; index++) {
      samples[index] *= gain * Math.min(1, (samples.length - 1 - index) / FADE_SAMPLES);
    }
  }
  return channels;
}

export function toBuffer(channels: Channels): AudioBuffer {
  const buffer = new AudioBuffer({
    length: channels[0].length,
    numberOfChannels: channels.length,
    sampleRate: SAMPLE_RATE,
  });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}
