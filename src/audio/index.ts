import type { GameAudio, PieceName, Volumes } from './api';
import { Device } from './device';

export type { Cue, GameAudio, PieceName, Volumes } from './api';

export function createAudio(): GameAudio {
  const wanted: { piece: PieceName | null; intensity: number; muffled: boolean; volumes?: Volumes } = {
    piece: null,
    intensity: 0,
    muffled: false,
  };
  const device = new Device(() => {});
  return {
    hear: () => device.open(),
    cue: () => device.open(),
    setMusic: (piece) => void (wanted.piece = piece),
    setIntensity: (intensity) => void (wanted.intensity = intensity),
    setMuffled: (muffled) => void (wanted.muffled = muffled),
    setVolumes: (volumes) => device.setMuted(volumes.muted),
  };
}
