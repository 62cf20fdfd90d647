import { advance, expect, nextFrame } from './support';
import { chromiumOptions } from './support/browsers';
import { test } from './support/embedded';
import { countColours } from './support/pixels';
import { drift } from './support/ship';

test.use({ launchOptions: chromiumOptions('--disable-3d-apis') });

test('without WebGL the upload plays on Canvas', async ({ page, embed }) => {
  const game = await embed({ query: 'mode=campaign&seed=1' });
  await advance(game, 300);
  await nextFrame(game);
  expect(await game.evaluate(countColours)).toBeGreaterThan(500);

  await page.mouse.click(333, 100, { button: 'middle' });
  await page.keyboard.down('KeyD');
  expect(await drift(game)).toBe('right');
});
