// music -> duck -> muffle -> music volume -+
//                                          +-> rumble filter -> limiter -> master volume
// effects ---------------> effects volume -+
import type { Volumes } from './api';

const LIMITER: DynamicsCompressorOptions = {
  threshold: -9,
  knee: 3,
  ratio: 20,
  attack: 0.001,
  release: 0.15,
};
/** The browser's compressor adds make-up gain; this takes enough back to keep its overshoot from clipping. */
const CEILING = 0.95;
/** At equal slider positions, the music sits under the effects. */
const MUSIC_TRIM = 0.62;
const EFFECTS_TRIM = 0.85;
const LOWEST_HERTZ = 32;
const MUFFLED_HERTZ = 650;
const DUCKED_GAIN = 0.45;
/** Time constants, in seconds. */
const QUICK = 0.02;
const MUFFLING = 0.08;
const RECOVERY = 0.35;
/** In decibels, as the browser counts it for these filters: no resonant peak. */
const FLAT = -3;

/** Ears hear ratios, so a slider's lower half needs finer steps. */
function gainOfSlider(position: number): number {
  return position > 0 ? Math.min(1, position) ** 2 : 0;
}

export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly muffle: BiquadFilterNode;
  private readonly musicVolume: GainNode;
  private readonly master: GainNode;
  private duckedUntil = 0;

  constructor(
    private readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    this.music = new GainNode(context);
    this.muffle = new BiquadFilterNode(context, { frequency: context.sampleRate / 2, Q: FLAT });
    this.musicVolume = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: 0 });
    this.master = new GainNode(context, { gain: 0 });
    const sum = new BiquadFilterNode(context, { type: 'highpass', frequency: LOWEST_HERTZ, Q: FLAT });
    this.music.connect(this.muffle).connect(this.musicVolume).connect(sum);
    this.effects.connect(sum);
    sum
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(this.master)
      .connect(context.destination);
    this.setVolumes(volumes);
  }

  setVolumes({ master, music, effects, muted }: Volumes): void {
    const now = this.context.currentTime;
    this.master.gain.setTargetAtTime(muted ? 0 : CEILING * gainOfSlider(master), now, QUICK);
    this.musicVolume.gain.setTargetAtTime(MUSIC_TRIM * gainOfSlider(music), now, QUICK);
    this.effects.gain.setTargetAtTime(EFFECTS_TRIM * gainOfSlider(effects), now, QUICK);
  }

  setMuffled(muffled: boolean): void {
    // Sweeping in cents, not hertz, sounds even from end to end.
    const cents = muffled ? 1200 * Math.log2(MUFFLED_HERTZ / this.muffle.frequency.value) : 0;
    this.muffle.detune.setTargetAtTime(cents, this.context.currentTime, MUFFLING);
  }

  duckMusic(at: number, seconds: number): void {
    this.duckedUntil = Math.max(this.duckedUntil, at + seconds);
    this.music.gain
      .cancelScheduledValues(at)
      .setTargetAtTime(DUCKED_GAIN, at, QUICK)
      .setTargetAtTime(1, this.duckedUntil, RECOVERY);
  }
}
