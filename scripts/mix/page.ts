// Runs in the browser: plays a take through the game's own engine and mixer, on an offline context.
import { createAudio } from '../../src/audio';
import { Bank } from '../../src/audio/bank';
import { Engine } from '../../src/audio/engine';
import { SAMPLE_RATE } from '../../src/audio/synthesis/samples';
import { fightEvents } from './fight';
import { TAKES } from './takes';

const FULL_VOLUME = { master: 1, music: 1, effects: 1, muted: false };

let filledBank: Promise<Bank> | undefined;
let recording: AudioBuffer;

function decibels(power: number): number {
  return 10 * Math.log10(power);
}

/** Levels in decibels below full scale. `quietest` is the RMS of the quietest whole second. */
function measure(channels: Float32Array[]) {
  const powers = new Array<number>(Math.ceil(channels[0].length / SAMPLE_RATE)).fill(0);
  let peak = 0;
  for (const samples of channels) {
    for (let index = 0; index < samples.length; index++) {
      peak = Math.max(peak, samples[index] ** 2);
      powers[Math.floor(index / SAMPLE_RATE)] += samples[index] ** 2 / SAMPLE_RATE / channels.length;
    }
  }
  const whole = powers.slice(0, Math.floor(channels[0].length / SAMPLE_RATE));
  const mean = whole.reduce((sum, power) => sum + power) / whole.length;
  return { peak: decibels(peak), average: decibels(mean), quietest: decibels(Math.min(...whole)) };
}

async function fillBank(): Promise<Bank> {
  const bank = new Bank();
  await bank.fill();
  return bank;
}

async function record(name: string, mostSeconds = Infinity) {
  const bank = await (filledBank ??= fillBank());
  const take = TAKES[name];
  const seconds = Math.min(take.seconds, mostSeconds);
  const context = new OfflineAudioContext(2, Math.floor(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const engine = new Engine(context, bank, FULL_VOLUME);
  for (let step = 0; step < Math.floor(seconds * take.rate); step++) {
    void context.suspend(step / take.rate).then(() => {
      take.act(engine, step);
      return context.resume();
    });
  }
  recording = await context.startRendering();
  return { seconds, ...measure([recording.getChannelData(0), recording.getChannelData(1)]) };
}

/** The last recording as interleaved 16-bit samples, in base 64. */
async function samples(): Promise<string> {
  const channels = [recording.getChannelData(0), recording.getChannelData(1)];
  const interleaved = new Int16Array(2 * recording.length).map(
    (_, index) => 0x7fff * Math.max(-1, Math.min(1, channels[index % 2][index >> 1])),
  );
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([interleaved]));
  await new Promise((resolve) => (reader.onload = resolve));
  return String(reader.result).split(',')[1];
}

const studio = { record, samples, createAudio, fightEvents };

declare global {
  interface Window {
    studio: typeof studio;
  }
}
window.studio = studio;
