/** Attack, decay and sustain, as Tone means them. The release is shaped as the note is played. */
type Envelope = readonly [attack: number, decay: number, sustain: number];

interface Subtractive {
  kind: 'subtractive';
  wave: 'sawtooth' | 'square' | 'triangle';
  /** The filter opens from `cutoff` hertz, by `octaves`, along `sweep`. */
  cutoff: number;
  octaves: number;
  sweep: Envelope;
  resonance: number;
}

interface Modulated {
  kind: 'modulated';
  harmonicity: number;
  depth: number;
  sweep: Envelope;
}

/** A pitched sound. It is recorded once at each of its roots, and other notes are those sped up or slowed. */
export interface Patch {
  source: Subtractive | Modulated;
  envelope: Envelope;
  /** One voice for each of these, in cents. Several are spread from left to right. */
  detune: readonly number[];
  /** In cents. */
  vibrato?: number;
  roots: readonly string[];
  seconds: number;
  /** Loudness in decibels. */
  level: number;
}
