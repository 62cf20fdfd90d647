// The sound of a stretch of play, made at once and unheard. All of it is scheduled before the rendering starts,
// because Firefox cannot suspend an offline context.
import type { Take, Volumes } from './api';
import type { Bank } from './bank';
import { Engine } from './engine';

/** Both Opus and AAC take this rate. */
export const SOUNDTRACK = { numberOfChannels: 2, sampleRate: 48_000 };
const FADE_SECONDS = 0.4;

function fadeOut(buffer: AudioBuffer): void {
  const length = Math.min(buffer.length, Math.round(FADE_SECONDS * buffer.sampleRate));
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let left = 0; left < length; left++) samples[buffer.length - 1 - left] *= left / length;
  }
}

export async function renderSoundtrack(bank: Bank, take: Take, volumes: Volumes): Promise<AudioBuffer> {
  await bank.fill();
  const length = Math.round(take.seconds * SOUNDTRACK.sampleRate);
  const context = new OfflineAudioContext({ ...SOUNDTRACK, length });
  const engine = new Engine(context, bank, volumes);
  if (volumes.music > 0) engine.conduct(take, take.seconds);
  for (const { at, events, cues, listener } of take.frames) {
    engine.hear(events, listener, at);
    for (const cue of cues) engine.cue(cue, at);
  }
  const buffer = await context.startRendering();
  fadeOut(buffer);
  return buffer;
}
