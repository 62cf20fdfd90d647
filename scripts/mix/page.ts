// Runs in the browser: plays a take through the game's own engine and mixer, on an offline context.
import { createAudio } from '../../src/audio';
import { Bank } from '../../src/audio/bank';
import { Engine } from '../../src/audio/engine';
import { SAMPLE_RATE } from '../../src/audio/synthesis/samples';
import { fightEvents } from './fight';
import { TAKES } from './takes';

const FULL_VOLUME = { master: 1, music: 1, effects: 1, muted: false };

const MOMENT_SECONDS = 0.2;
/** A throw's own sounds lie within this of its landing. */
const THROW_SECONDS = 0.6;

let filledBank: Promise<Bank> | undefined;
let recording: AudioBuffer;

function decibels(power: number): number {
  return 10 * Math.log10(power);
}

/** The mean power of each whole span of so many seconds. */
function powersOf(channels: Float32Array[], seconds: number): number[] {
  const span = Math.round(seconds * SAMPLE_RATE);
  const powers = new Array<number>(Math.floor(channels[0].length / span)).fill(0);
  for (const samples of channels) {
    for (let index = 0; index < powers.length * span; index++) {
      powers[Math.floor(index / span)] += samples[index] ** 2 / span / channels.length;
    }
  }
  return powers;
}

/** In decibels below full scale: `quietest` is the RMS of a second. */
function measure(channels: Float32Array[]) {
  const peak = Math.max(
    ...channels.map((samples) => samples.reduce((most, each) => Math.max(most, each ** 2), 0)),
  );
  const seconds = powersOf(channels, 1);
  return {
    peak: decibels(peak),
    average: decibels(seconds.reduce((sum, power) => sum + power) / seconds.length),
    quietest: decibels(Math.min(...seconds)),
  };
}

/** The moment of a throw's landing, in decibels over the take's median moment and over the loudest away from the throw. */
function measureThrow(channels: Float32Array[], impactSecond: number) {
  const landing = channels.map((samples) => samples.subarray(Math.round(impactSecond * SAMPLE_RATE)));
  const [impact] = powersOf(landing, MOMENT_SECONDS);
  const bed = powersOf(channels, MOMENT_SECONDS)
    .filter((_, moment) => Math.abs(moment * MOMENT_SECONDS - impactSecond) > THROW_SECONDS)
    .sort((first, second) => first - second);
  return {
    throwOverMedian: decibels(impact / bed[bed.length >> 1]),
    throwOverLoudest: decibels(impact / bed[bed.length - 1]),
  };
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
  const channels = [recording.getChannelData(0), recording.getChannelData(1)];
  const impactSecond = take.impactSecond?.();
  return { seconds, ...measure(channels), ...(impactSecond && measureThrow(channels, impactSecond)) };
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
