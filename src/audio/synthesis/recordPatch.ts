// Tone's front door loads all of it and makes a live AudioContext, so its classes are taken directly.
import { setContext } from 'tone/build/esm/core/Global.js';
import { OfflineContext } from 'tone/build/esm/core/context/OfflineContext.js';
import { connectSeries } from 'tone/build/esm/core/context/ToneAudioNode.js';
import { FMSynth } from 'tone/build/esm/instrument/FMSynth.js';
import { MonoSynth } from 'tone/build/esm/instrument/MonoSynth.js';
import { hertzOf, semitonesToRate } from '../units';
import type { Patch } from './patch';
import { master, SAMPLE_RATE, toBuffer, type Channels } from './samples';

const VIBRATO_HERTZ = 5.5;
const STEREO_WIDTH = 0.7;
/** A mono recording is played whole in both ears, which adds this many decibels. */
const MONO_BOOST = 3;
/** Seconds for one note to end before the next begins. */
const REST = 0.05;

function envelopeOf([attack, decay, sustain]: Patch['envelope']): Record<
  'attack' | 'decay' | 'sustain' | 'release',
  number
> {
  return { attack, decay, sustain, release: REST / 2 };
}

function createSynth({ source, envelope }: Patch): MonoSynth | FMSynth {
  if (source.kind === 'modulated') {
    return new FMSynth({
      envelope: envelopeOf(envelope),
      harmonicity: source.harmonicity,
      modulationIndex: source.depth,
      modulation: { type: 'sine' },
      modulationEnvelope: envelopeOf(source.sweep),
    });
  }
  const { wave, cutoff, octaves, sweep, resonance } = source;
  return new MonoSynth({
    envelope: envelopeOf(envelope),
    oscillator: { type: wave },
    filter: { type: 'lowpass', rolloff: -24, Q: resonance },
    filterEnvelope: { ...envelopeOf(sweep), baseFrequency: cutoff, octaves, exponent: 1 },
  });
}

/** Tone can work only on the main thread, so the work is cut up, and frames are drawn in between. */
function giveWay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Building a synthesiser is the slow part, so a single one plays every note in turn. */
async function recordNotes(patch: Patch, pitches: number[]): Promise<Channels> {
  const spacing = patch.seconds + REST;
  const context = new OfflineContext(1, pitches.length * spacing, SAMPLE_RATE);
  await giveWay();
  // Tone builds on its global context, so nothing may come between these two lines.
  setContext(context);
  const synth = createSynth(patch).toDestination();
  await giveWay();
  if (patch.vibrato) {
    const [wobble, depth] = [context.createOscillator(), context.createGain()];
    wobble.frequency.value = VIBRATO_HERTZ;
    depth.gain.value = patch.vibrato;
    connectSeries(wobble, depth, synth.detune);
    wobble.start(0);
  }
  pitches.forEach((hertz, index) => synth.triggerAttackRelease(hertz, patch.seconds, index * spacing));
  await giveWay();
  const tape = (await context.render()).getChannelData(0);
  context.dispose();
  return pitches.map((_, index) => {
    const start = Math.floor(index * spacing * SAMPLE_RATE);
    return tape.slice(start, start + Math.floor(patch.seconds * SAMPLE_RATE));
  });
}

function spreadInStereo(voices: Channels): Channels {
  return [-1, 1].map((side) => {
    const mix = new Float32Array(voices[0].length);
    voices.forEach((voice, place) => {
      const gain = 1 + side * STEREO_WIDTH * ((2 * place) / (voices.length - 1) - 1);
      for (let index = 0; index < mix.length; index++) mix[index] += voice[index] * gain;
    });
    return mix;
  });
}

/** One recording for each of the patch's roots. */
export async function recordPatch(patch: Patch): Promise<AudioBuffer[]> {
  const { roots, detune, level } = patch;
  const pitches = roots.flatMap((root) =>
    detune.map((cents) => hertzOf(root) * semitonesToRate(cents / 100)),
  );
  const notes = await recordNotes(patch, pitches);
  const recordings: AudioBuffer[] = [];
  while (notes.length > 0) {
    await giveWay();
    const voices = notes.splice(0, detune.length);
    const mono = voices.length === 1;
    recordings.push(
      toBuffer(mono ? master(voices, level - MONO_BOOST) : master(spreadInStereo(voices), level)),
    );
  }
  return recordings;
}
