// Save clip, in the upload as itch.io embeds it.
import { readFileSync } from 'node:fs';
import { BufferSource, Input, MP4 } from 'mediabunny';
import { advance, expect, holdAtStart } from './support';
import { IN_PLACE, test } from './support/embedded';
import { LOST_RUN, playToResult } from './support/replay';

const press = (game, name) => game.getByRole('button', { name, exact: true }).last().click(IN_PLACE);

/** Runs in the page. What a player makes of a file: the light in two of its frames, and its loudest sample. */
async function watch(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const video = document.createElement('video');
  video.src = URL.createObjectURL(new Blob([bytes]));
  await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }));
  const context = new OffscreenCanvas(16, 9).getContext('2d');
  const frames = [];
  for (const share of [0.1, 0.8]) {
    video.currentTime = video.duration * share;
    await new Promise((resolve) => (video.onseeked = resolve));
    context.drawImage(video, 0, 0, 16, 9);
    frames.push([...context.getImageData(0, 0, 16, 9).data].filter((_, index) => index % 4 < 3));
  }
  const sound = await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(bytes.buffer);
  return { frames, peak: sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample)) };
}

test.describe(() => {
  test.use({ fillsPixels: true, makesSound: true });

  test('a throw is saved as an MP4 that plays, with picture and sound', async ({ context, page, embed }) => {
    await context.addInitScript(holdAtStart);
    const game = await embed({ query: 'mode=campaign&seed=1&bot=expert' });
    await advance(game, 1200);
    await press(game, 'Pause');
    await press(game, 'End run');
    await press(game, 'End run');
    await press(game, 'Replay');
    const downloading = page.waitForEvent('download', { timeout: 0 });
    await press(game, 'Save clip');
    const download = await downloading;
    expect(download.suggestedFilename()).toMatch(/^breakline-throw-of-\d+\.mp4$/);

    const bytes = readFileSync(await download.path());
    const file = new Input({ source: new BufferSource(bytes), formats: [MP4] });
    const [video, audio] = [await file.getPrimaryVideoTrack(), await file.getPrimaryAudioTrack()];
    expect([await video.getDisplayWidth(), await video.getDisplayHeight()]).toEqual([668, 336]);
    const seconds = await video.computeDuration();
    expect(seconds).toBeGreaterThan(3);
    expect(Math.abs((await audio.computeDuration()) - seconds)).toBeLessThan(0.1);

    const { frames, peak } = await game.evaluate(watch, bytes.toString('base64'));
    for (const frame of frames) expect(Math.max(...frame)).toBeGreaterThan(60);
    expect(frames[0]).not.toEqual(frames[1]);
    expect(peak).toBeGreaterThan(0.1);
  });
});

test('the encoder is fetched only when asked for, shows progress, and can be cancelled', async ({
  page,
  embed,
}) => {
  const events = [];
  page.on('request', (request) => /encoder-/.test(request.url()) && events.push('encoder'));
  page.on('download', () => events.push('download'));
  const game = await embed({ query: LOST_RUN });
  await playToResult(game);
  await press(game, 'Replay');
  expect(events).toEqual([]);

  await press(game, 'Save clip');
  await expect(game.getByRole('progressbar')).not.toHaveAttribute('aria-valuenow', '0');
  await page.keyboard.press('KeyC');
  await expect(game.getByRole('progressbar')).toBeHidden();
  await expect(game.getByRole('slider', { name: 'Time' })).toHaveValue('0');
  await expect(game.locator('.notice')).toHaveCount(0);
  expect(events).toEqual(['encoder']);
});

test('a browser with no sound encoder is told so, and the replay goes on', async ({ context, embed }) => {
  await context.addInitScript(() => Reflect.deleteProperty(window, 'AudioEncoder'));
  const game = await embed({ query: LOST_RUN });
  await playToResult(game);
  await press(game, 'Replay');
  await press(game, 'Save clip');
  await expect(game.locator('.notice')).toContainText('this browser cannot encode video with sound');
  await expect(game.getByRole('slider', { name: 'Time' })).toBeVisible();
});
