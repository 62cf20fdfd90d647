import type { Page } from '@playwright/test';

declare global {
  interface Window {
    contexts: AudioContext[];
    /** The live context's nodes that are connected to something. */
    connected: Set<AudioNode>;
    /** Whatever reaches the speakers. */
    speakers: AnalyserNode;
    soundsStarted: number;
  }
}

/** An init script, which fills in the fields above. */
export function watchWebAudio() {
  window.contexts = [];
  window.connected = new Set();
  window.soundsStarted = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
      window.speakers = this.createAnalyser();
    }
  };
  const { connect, disconnect } = AudioNode.prototype;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, ...to: unknown[]) {
      if (this.context instanceof AudioContext) {
        window.connected.add(this);
        if (this instanceof AudioBufferSourceNode) window.soundsStarted++;
        if (to[0] === this.context.destination) Reflect.apply(connect, this, [window.speakers]);
      }
      return Reflect.apply(connect, this, to);
    },
    disconnect(this: AudioNode, ...from: unknown[]) {
      window.connected.delete(this);
      return Reflect.apply(disconnect, this, from);
    },
  });
}

export function untilSounding(page: Page) {
  return page.waitForFunction(() => {
    const samples = new Float32Array(1024);
    window.speakers.getFloatTimeDomainData(samples);
    return window.contexts[0].state === 'running' && samples.some((sample) => sample > 0.01);
  });
}
