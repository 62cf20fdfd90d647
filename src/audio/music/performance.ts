import { playBuffer, TIME_CONSTANTS } from '../playBuffer';
import { DRUMS, INSTRUMENTS, isDrum, type Bus } from './instruments';
import type { Piece } from './notation';
import type { Sampler } from './sampler';
import { Sequencer, type TimedNote } from './sequencer';

const COUNT_IN = 0.15;
const FADE_SECONDS = 0.8;
const ECHO = { beats: 0.75, gain: 0.36, hertz: 2800, pan: 0.8 };
const PUMP = { gain: 0.4, dip: 0.006, hold: 0.05, recovery: 0.06 };

/** One playing of one piece, with buses of its own so that it can fade under the next. */
export class Performance {
  private readonly context: BaseAudioContext;
  private readonly sequencer: Sequencer;
  private readonly startsAt: number;
  private readonly buses: Record<Bus, GainNode>;
  private readonly nodes: AudioNode[] = [];

  constructor(
    piece: Piece,
    private readonly sampler: Sampler,
    output: AudioNode,
  ) {
    this.context = output.context;
    this.sequencer = new Sequencer(piece);
    this.startsAt = this.context.currentTime + COUNT_IN;
    const bus = (into: AudioNode): GainNode => {
      const node = this.own(new GainNode(this.context));
      node.connect(into);
      return node;
    };
    const dry = bus(output);
    this.buses = { dry, pump: bus(dry), echo: bus(dry) };
    this.addEcho();
  }

  schedule(intensity: number, seconds: number): void {
    const elapsed = this.context.currentTime - this.startsAt;
    for (const note of this.sequencer.takeUntil(elapsed + seconds, intensity)) {
      // After a stall, what was missed is dropped rather than played in a heap.
      if (note.at >= elapsed) this.play(note);
    }
  }

  fadeOut(): void {
    const now = this.context.currentTime;
    this.buses.dry.gain.setTargetAtTime(0, now, FADE_SECONDS / TIME_CONSTANTS);
    // A silent source is a timer on the audio clock, which stands still while the tab is hidden.
    const timer = this.own(new ConstantSourceNode(this.context, { offset: 0 }));
    timer.connect(this.buses.dry);
    timer.onended = (): void => this.nodes.forEach((node) => node.disconnect());
    timer.start(now);
    timer.stop(now + FADE_SECONDS);
  }

  private own<Node extends AudioNode>(node: Node): Node {
    this.nodes.push(node);
    return node;
  }

  /** Each repeat is softer and darker, and on the other side. */
  private addEcho(): void {
    const { context } = this;
    const darken = this.own(new BiquadFilterNode(context, { frequency: ECHO.hertz, Q: -3 }));
    let previous: AudioNode = this.buses.echo.connect(darken);
    for (const pan of [-ECHO.pan, ECHO.pan]) {
      const delayTime = ECHO.beats * this.sequencer.beatSeconds;
      previous = previous
        .connect(
          this.own(new DelayNode(context, { delayTime, channelCount: 1, channelCountMode: 'explicit' })),
        )
        .connect(this.own(new GainNode(context, { gain: ECHO.gain })));
      previous.connect(this.own(new StereoPannerNode(context, { pan }))).connect(this.buses.dry);
    }
    previous.connect(darken);
  }

  private play(note: TimedNote): void {
    const { sound, gain } = note;
    const at = this.startsAt + note.at;
    const { buffer, pitch } = this.sampler(sound, note.pitch);
    if (isDrum(sound)) {
      playBuffer(buffer, this.buses.dry, { semitones: 0, gain, pan: DRUMS[sound].pan, at });
      if (sound === 'kick') this.pump(at);
    } else {
      const { bus, release } = INSTRUMENTS[sound];
      const stop = playBuffer(buffer, this.buses[bus], { semitones: note.pitch - pitch, gain, at });
      stop(at + note.seconds, release);
    }
  }

  private pump(at: number): void {
    this.buses.pump.gain
      .setTargetAtTime(PUMP.gain, at, PUMP.dip)
      .setTargetAtTime(1, at + PUMP.hold, PUMP.recovery);
  }
}
