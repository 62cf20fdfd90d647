// Writes each take, or those named as arguments, to mix/. With SoX installed it draws spectrograms too.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { SAMPLE_RATE } from '../../src/audio/synthesis/samples';
import { chromiumOptions } from '../../test/browser/support/browsers';
import { serveStudio } from './studio';
import { TAKES } from './takes';

const FOLDER = 'mix';

/** A WAV file of 16-bit stereo samples. */
function wavOf(samples: Buffer): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF');
  header.writeUInt32LE(36 + samples.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(2, 22);
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * 4, 28);
  header.writeUInt16LE(4, 32);
  header.writeUInt16LE(16, 34);
  header.write('data', 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

function drawSpectrogram(name: string): boolean {
  const drawing = ['spectrogram', '-x', '1500', '-z', '75', '-Z', '-10', '-t', name];
  const path = `${FOLDER}/${name}`;
  return spawnSync('sox', [`${path}.wav`, '-n', 'remix', '-', ...drawing, '-o', `${path}.png`]).status === 0;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TAKES);
const unknown = names.find((name) => !Object.hasOwn(TAKES, name));
if (unknown !== undefined) {
  console.error(`There is no take "${unknown}"; expected one of ${Object.keys(TAKES).join(', ')}.`);
  process.exit(2);
}

mkdirSync(FOLDER, { recursive: true });
const browser = await chromium.launch(chromiumOptions());
const studio = await serveStudio();
try {
  const page = await browser.newPage();
  await page.goto(studio.url);
  const table: Record<string, object> = {};
  for (const name of names) {
    const levels = await page.evaluate((take) => window.studio.record(take), name);
    const samples = Buffer.from(await page.evaluate(() => window.studio.samples()), 'base64');
    writeFileSync(`${FOLDER}/${name}.wav`, wavOf(samples));
    const rounded = Object.entries(levels).map(([key, value]) => [key, Number(value.toFixed(1))]);
    table[name] = { ...Object.fromEntries(rounded), spectrogram: drawSpectrogram(name) };
  }
  console.table(table);
} finally {
  await browser.close();
  studio.close();
}
