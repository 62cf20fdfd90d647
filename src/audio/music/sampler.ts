// Live synthesisers cost dozens of nodes a note. Instead each instrument is recorded once, and a note
// is one buffer played faster or slower.
import { bakeRecipes } from '../synthesis/bakeRecipes';
import { pitchOf } from '../units';
import { DRUMS, INSTRUMENTS, type DrumName, type InstrumentName } from './instruments';

interface Recording {
  pitch: number;
  buffer: AudioBuffer;
}

export type Recordings = Record<string, Recording[]>;

/** The recording of a sound that is nearest to a pitch. */
export type Sampler = (sound: InstrumentName | DrumName, pitch: number) => Recording;

export async function recordInstruments(): Promise<Recordings> {
  // Without this, Tone prints a banner as it loads.
  Object.assign(globalThis, { TONE_SILENCE_LOGGING: true });
  const { recordPatch } = await import('../synthesis/recordPatch');
  const recordings: Recordings = {};
  for (const [name, patch] of Object.entries(INSTRUMENTS)) {
    const buffers = await recordPatch(patch);
    recordings[name] = buffers.map((buffer, index) => ({ pitch: pitchOf(patch.roots[index]), buffer }));
  }
  return recordings;
}

export async function recordDrums(): Promise<Recordings> {
  const recordings: Recordings = {};
  await bakeRecipes(DRUMS, (name, buffer) => (recordings[name] = [{ pitch: 0, buffer }]));
  return recordings;
}

export function createSampler(recordings: Recordings): Sampler {
  return (sound, pitch) =>
    recordings[sound].reduce((nearest, recording) =>
      Math.abs(recording.pitch - pitch) < Math.abs(nearest.pitch - pitch) ? recording : nearest,
    );
}
