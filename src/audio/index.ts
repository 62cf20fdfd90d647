import type { GameAudio, Volumes } from './api';
import { Bank } from './bank';
import { Device } from './device';
import { Engine, type Mood } from './engine';
import { renderSoundtrack, SOUNDTRACK } from './soundtrack';

export type { Cue, GameAudio, PieceName, Take } from './api';
export { SOUNDTRACK };

const CONDUCTING_MILLISECONDS = 80;
const FULL_VOLUME: Volumes = { master: 1, music: 1, effects: 1, muted: false };

function sameVolumes(first: Volumes, second: Volumes): boolean {
  return (['master', 'music', 'effects', 'muted'] as const).every((key) => first[key] === second[key]);
}

/** Make one for the page. It remembers what it is told until a gesture lets it sound. */
export function createAudio(): GameAudio {
  const mood: Mood = { piece: null, intensity: 0 };
  const bank = new Bank();
  let volumes: Volumes = FULL_VOLUME;
  let muffled = false;
  let engine: Engine | null = null;

  const device = new Device((context) => {
    engine = new Engine(context, bank, volumes);
    engine.mixer.setMuffled(muffled);
    bank.fill().catch((error: unknown) => console.warn('Some sounds could not be made.', error));
    setInterval(() => {
      // Music that is turned right down is not played at all.
      if (device.isRunning) engine?.conduct(volumes.music > 0 ? mood : { piece: null, intensity: 0 });
    }, CONDUCTING_MILLISECONDS);
  });

  return {
    hear(events, listener): void {
      if (device.isRunning) engine?.hear(events, listener);
    },
    cue(name): void {
      device.playSoon(() => engine?.cue(name));
    },
    setMusic(piece): void {
      mood.piece = piece;
    },
    setIntensity(intensity): void {
      mood.intensity = intensity;
    },
    setMuffled(wanted): void {
      if (wanted !== muffled) engine?.mixer.setMuffled(wanted);
      muffled = wanted;
    },
    setVolumes(wanted): void {
      if (sameVolumes(wanted, volumes)) return;
      volumes = { ...wanted };
      engine?.mixer.setVolumes(volumes);
      device.setMuted(volumes.muted);
    },
    render: (take) => renderSoundtrack(bank, take, { ...FULL_VOLUME, music: Math.sign(volumes.music) }),
  };
}
