// Writes the README's moving picture, docs/throw.webp. It needs FFmpeg.
import { execFileSync } from 'node:child_process';
import { ticksIn } from '../../src/sim/time';
import { inStudio } from './fights';
import { THROW } from './throw';

const PATH = 'docs/throw.webp';
const SIZE = { width: 720, height: 405 };
const FRAMES_PER_SECOND = 20;
/** Of 100. It keeps the file to about 2 MB. */
const QUALITY = 50;

const frames: Buffer[] = [];
await inStudio(SIZE, async (page) => {
  await page.addStyleTag({ content: '.hud > :not(.hud-kills) { display: none }' });
  await page.evaluate(() => window.studio.set('ball-opening'));
  while (frames.length < (THROW.closes - THROW.opens) * FRAMES_PER_SECOND) {
    frames.push(await page.screenshot({ animations: 'disabled' }));
    await page.evaluate((ticks) => window.studio.roll(ticks), ticksIn(1 / FRAMES_PER_SECOND));
  }
});

const input = `-f image2pipe -framerate ${FRAMES_PER_SECOND} -i -`;
const output = `-c:v libwebp -quality ${QUALITY} -loop 0 -y ${PATH}`;
execFileSync('ffmpeg', `-loglevel error ${input} ${output}`.split(' '), { input: Buffer.concat(frames) });
console.log(PATH);
