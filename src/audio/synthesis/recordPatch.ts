// Tone's front door makes a live AudioContext as it loads, so its classes are taken directly.
import { FMSynth, LFO, MonoSynth, OfflineContext, Panner } from 'tone/build/esm/classes.js';
import { setContext } from 'tone/build/esm/core/Global.js';
import { hertzOf } from '../units';
import type { Patch } from './patch';
import { master, SAMPLE_RATE, toBuffer } from './samples';

const VIBRATO_HERTZ = 5.5;
const STEREO_WIDTH = 0.7;
/** A mono recording is played whole in both ears, which adds this many decibels. */
const MONO_BOOST = 3;

function createSynth(
  { source, envelope: [attack, decay, sustain] }: Patch,
  hertz: number,
): MonoSynth | FMSynth {
  const envelope = { attack, decay, sustain };
  const sweep = { attack: source.sweep[0], decay: source.sweep[1], sustain: source.sweep[2] };
  if (source.kind === 'modulated') {
    return new FMSynth({
      envelope,
      harmonicity: source.harmonicity,
      modulationIndex: source.depth,
      modulation: { type: 'sine' },
      modulationEnvelope: sweep,
    });
  }
  return new MonoSynth({
    envelope,
    oscillator: { type: source.wave },
    filter: { type: 'lowpass', rolloff: -24, Q: source.resonance },
    filterEnvelope: { ...sweep, baseFrequency: hertz * source.cutoff, octaves: source.octaves, exponent: 1 },
  });
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Records one note. Tone builds its voices on the main thread, so a frame may pass between them. */
export async function recordPatch(patch: Patch, root: string): Promise<AudioBuffer> {
  const { detune, vibrato, seconds, level } = patch;
  const stereo = detune.length > 1;
  const context = new OfflineContext(stereo ? 2 : 1, seconds, SAMPLE_RATE);
  setContext(context);
  for (const [index, cents] of detune.entries()) {
    await pause();
    const synth = createSynth(patch, hertzOf(root));
    const pan = stereo ? STEREO_WIDTH * ((2 * index) / (detune.length - 1) - 1) : 0;
    synth.connect(new Panner(pan).toDestination());
    if (vibrato) new LFO(VIBRATO_HERTZ, -vibrato, vibrato).connect(synth.detune).start(0);
    synth.triggerAttack(hertzOf(root) * 2 ** (cents / 1200), 0);
  }
  await pause();
  const recording = await context.render();
  const channels = Array.from({ length: recording.numberOfChannels }, (_, channel) =>
    recording.getChannelData(channel).slice(),
  );
  context.dispose();
  return toBuffer(master(channels, stereo ? level : level - MONO_BOOST));
}
