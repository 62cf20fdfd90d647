// The `test` for specs that play the upload itself, embedded as on itch.io.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Frame } from '@playwright/test';
import { test as base } from './fixtures';
import { type Embedding, startItchHost } from './itchHost';

type Host = Awaited<ReturnType<typeof startItchHost>>;

/** For `click` and `tap`, which would otherwise scroll the host page while they wait for a control. */
export const IN_PLACE = { scroll: 'none' } as const;

interface Fixtures {
  blockThirdParties: boolean;
  embed: (embedding?: Embedding) => Promise<Frame>;
}

export const test = base.extend<Fixtures, { host: Host }>({
  blockThirdParties: [false, { option: true }],

  /** A real profile, because Playwright's own contexts are incognito, where a frame never has storage. */
  async context({ playwright, launchOptions, viewport, hasTouch, isMobile, blockThirdParties }, use) {
    const profile = mkdtempSync(join(tmpdir(), 'breakline-profile-'));
    const preferences = { profile: { cookie_controls_mode: Number(blockThirdParties) } };
    mkdirSync(join(profile, 'Default'));
    writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
    const options = { ...launchOptions, viewport, hasTouch, isMobile };
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    await use(context);
    await context.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  },
  page: ({ context }, use) => use(context.pages()[0]),

  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await startItchHost();
      await use(host);
      host.close();
    },
    { scope: 'worker' },
  ],

  /** Opens the host page and returns the game's frame. Any request outside the upload's folder fails the test. */
  async embed({ context, page, host }, use) {
    const allowed = ['data:', 'blob:'];
    const requested: string[] = [];
    context.on('request', (request) => requested.push(request.url()));
    await use(async (embedding = {}) => {
      const address = host.addressOf(embedding);
      allowed.push(address, host.folderOf(embedding.upload));
      await page.goto(address);
      const [game] = page.mainFrame().childFrames();
      await game.locator('#stage canvas').waitFor();
      await game.locator('#loading').waitFor({ state: 'detached' });
      return game;
    });
    const strays = requested.filter((url) => !allowed.some((prefix) => url.startsWith(prefix)));
    expect(strays, "requests outside the game's folder").toEqual([]);
  },
});
