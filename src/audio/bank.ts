import { BATTLE_SOUNDS, type EffectName } from './effects/catalogue';
import { CUES } from './effects/cues';
import { createSampler, recordDrums, recordInstruments, type Sampler } from './music/sampler';
import { bakeRecipes } from './synthesis/bakeRecipes';

/** Every sound, synthesised once. Buffers belong to no context, so any engine can play them. */
export class Bank {
  readonly effects = new Map<EffectName, AudioBuffer>();
  sampler: Sampler | null = null;
  // Tone needs the main thread but no gesture. It begins while the game loads, because the first
  // gesture is usually the one that starts a run, and that is no time to drop frames.
  private readonly instruments = recordInstruments();
  /** These too are made early, so that the very first press is heard. */
  private readonly cues = bakeRecipes(CUES, (name, buffer) => this.effects.set(name, buffer));
  private filling: Promise<void> | null = null;

  constructor() {
    // A failure is reported by `fill`, if sound is ever wanted.
    void Promise.allSettled([this.instruments, this.cues]);
  }

  /** Makes the rest in workers. Each effect can be heard as soon as it is made, and the music once it all is. */
  fill(): Promise<void> {
    return (this.filling ??= this.bake());
  }

  private async bake(): Promise<void> {
    await Promise.all([
      this.cues,
      bakeRecipes(BATTLE_SOUNDS, (name, buffer) => this.effects.set(name, buffer)),
      Promise.all([this.instruments, recordDrums()]).then(([instruments, drums]) => {
        this.sampler = createSampler({ ...instruments, ...drums });
      }),
    ]);
  }
}
