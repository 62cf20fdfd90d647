import { semitonesToRate } from './units';

interface Playing {
  semitones: number;
  gain: number;
  pan?: number;
  at: number;
}

/** Fades a sound out from a time, over some seconds. */
export type Release = (at: number, seconds: number) => void;

/** Five time constants leave under 1% of a sound, which can be cut without a click. */
export const TIME_CONSTANTS = 5;

/** Every note and effect is played here, and its nodes come apart as it ends. */
export function playBuffer(
  buffer: AudioBuffer,
  output: AudioNode,
  { semitones, gain, pan, at }: Playing,
): Release {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: semitonesToRate(semitones) });
  const amplifier = new GainNode(context, { gain });
  const chain: AudioNode[] = [source, amplifier];
  if (pan !== undefined) chain.push(new StereoPannerNode(context, { pan }));
  chain.forEach((node, index) => node.connect(chain[index + 1] ?? output));
  source.addEventListener('ended', () => chain.forEach((node) => node.disconnect()), { once: true });
  source.start(at);
  return (from, seconds) => {
    amplifier.gain.setTargetAtTime(0, from, seconds / TIME_CONSTANTS);
    source.stop(from + seconds);
  };
}
