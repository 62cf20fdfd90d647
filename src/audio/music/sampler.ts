// Live synthesisers cost dozens of nodes a note. Instead each instrument is recorded once, and a note
// is one buffer played faster or slower.
import { bakeRecipes } from '../synthesis/bakeRecipes';
import { pitchOf } from '../units';
import { DRUMS, INSTRUMENTS, type DrumName, type InstrumentName } from './instruments';

interface Recording {
  pitch: number;
  buffer: AudioBuffer;
}

/** The recording of a sound that is nearest to a pitch. */
export type Sampler = (sound: InstrumentName | DrumName, pitch: number) => Recording;

export async function recordSampler(): Promise<Sampler> {
  const recordings: Record<string, Recording[]> = {};

  async function recordInstruments(): Promise<void> {
    // Without this, Tone prints a banner as it loads.
    Object.assign(globalThis, { TONE_SILENCE_LOGGING: true });
    const { recordPatch } = await import('../synthesis/recordPatch');
    for (const [name, patch] of Object.entries(INSTRUMENTS)) {
      recordings[name] = [];
      for (const root of patch.roots) {
        recordings[name].push({ pitch: pitchOf(root), buffer: await recordPatch(patch, root) });
      }
    }
  }

  await Promise.all([
    bakeRecipes(DRUMS, (name, buffer) => (recordings[name] = [{ pitch: 0, buffer }])),
    recordInstruments(),
  ]);
  return (sound, pitch) =>
    recordings[sound].reduce((nearest, recording) =>
      Math.abs(recording.pitch - pitch) < Math.abs(nearest.pitch - pitch) ? recording : nearest,
    );
}
