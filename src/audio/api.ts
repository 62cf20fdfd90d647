import type { GameEvent, Point } from '../sim/read';

export type Cue =
  | 'move'
  | 'confirm'
  | 'back'
  | 'refuse'
  | 'pick'
  | 'reroll'
  | 'unlock'
  | 'heartbeat'
  | 'siren'
  | 'gripHum'
  | 'gripStrain';

/** `victory` and `defeat` play once; the others loop. */
export type PieceName = 'title' | 'sector1' | 'sector2' | 'sector3' | 'boss' | 'flood' | 'victory' | 'defeat';

/** Slider positions, from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
  muted: boolean;
}

/** A stretch of play as it is to be heard. Times are seconds from its start. */
export interface Take {
  seconds: number;
  piece: PieceName;
  intensity: number;
  frames: { at: number; events: readonly GameEvent[]; cues: readonly Cue[]; listener: Point }[];
}

/** Every call is safe at any time, and each setter is cheap enough to repeat every frame. */
export interface GameAudio {
  /** Call once a frame, with the events of all its ticks and the centre of the view. */
  hear(events: readonly GameEvent[], listener: Point): void;
  cue(name: Cue): void;
  /** Asking for the piece that is already set changes nothing. */
  setMusic(piece: PieceName | null): void;
  /** From 0 to 1. The music gains and loses layers at its bar lines. */
  setIntensity(intensity: number): void;
  /** Puts the music behind a wall, for the pause menu and upgrade cards. */
  setMuffled(muffled: boolean): void;
  setVolumes(volumes: Volumes): void;
  /** At full volume, even while muted. It has no music if that is turned right down. */
  render(take: Take): Promise<AudioBuffer>;
}
