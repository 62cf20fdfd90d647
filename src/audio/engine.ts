import type { GameEvent, Point } from '../sim/read';
import type { PieceName, Volumes } from './api';
import type { Bank } from './bank';
import { EFFECTS, type EffectName } from './effects/catalogue';
import { Planner, type Voice } from './effects/planner';
import { Mixer } from './mixer';
import { Performance } from './music/performance';
import { PIECES } from './music/pieces/index';
import { playBuffer, type Release } from './playBuffer';

const CUT_SECONDS = 0.02;
/** Notes are scheduled this many seconds ahead, so that a long frame does not break the beat. */
const LOOK_AHEAD = 0.4;

/** What the music should be doing. */
export interface Mood {
  piece: PieceName | null;
  intensity: number;
}

/** All of the sound, on a live context or an offline one. */
export class Engine {
  readonly mixer: Mixer;
  private readonly planner = new Planner();
  private readonly releases: (Release | undefined)[] = [];
  private piece: PieceName | null = null;
  private performance: Performance | null = null;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly bank: Bank,
    volumes: Volumes,
  ) {
    this.mixer = new Mixer(context, volumes);
  }

  hear(events: readonly GameEvent[], listener: Point, at = this.context.currentTime): void {
    for (const voice of this.planner.plan(events, listener, at)) this.play(voice, at);
  }

  cue(name: EffectName, at = this.context.currentTime): void {
    for (const voice of this.planner.planCue(name, at)) this.play(voice, at);
  }

  /** Schedules the notes of the next so many seconds. Call it again before they have passed. */
  conduct({ piece, intensity }: Mood, seconds = LOOK_AHEAD): void {
    if (!this.bank.sampler) return;
    if (piece !== this.piece) {
      this.performance?.fadeOut();
      this.performance = piece && new Performance(PIECES[piece], this.bank.sampler, this.mixer.music);
      this.piece = piece;
    }
    this.performance?.schedule(intensity, seconds);
  }

  private play({ effect, slot, gain, pan, semitones }: Voice, at: number): void {
    const buffer = this.bank.effects.get(effect);
    if (!buffer) return;
    this.releases[slot]?.(at, CUT_SECONDS);
    this.releases[slot] = playBuffer(buffer, this.mixer.effects, { semitones, gain, pan, at });
    const { duck } = EFFECTS[effect];
    if (duck) this.mixer.duckMusic(at, duck);
  }
}
