import { EFFECTS, type EffectName } from './effects/catalogue';
import { recordSampler, type Sampler } from './music/sampler';
import { bakeRecipes } from './synthesis/bakeRecipes';

/** Every sound, synthesised once. Buffers belong to no context, so any engine can play them. */
export class Bank {
  readonly effects = new Map<EffectName, AudioBuffer>();
  sampler: Sampler | null = null;

  /** Each effect can be heard as soon as it is made, and the music once all its instruments are. */
  async fill(): Promise<void> {
    await Promise.all([
      bakeRecipes(EFFECTS, (name, buffer) => this.effects.set(name, buffer)),
      recordSampler().then((sampler) => (this.sampler = sampler)),
    ]);
  }
}
