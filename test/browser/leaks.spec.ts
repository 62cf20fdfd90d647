// A long evening's play must leave the page as light as it found it.
import type { CDPSession, Page } from '@playwright/test';
import { advance, expect, loadScenario, nextFrame, seedSave, test } from './support';
import { TITLE_MENUS, veteranSave } from './support/campaign';
import { watchWebAudio } from './support/webAudio';

const RESTARTS = 30;
/** Compiled code and its feedback still grow a little. */
const HEAP_SLACK = 1_500_000;

declare global {
  interface Window {
    /** The WebGL textures and buffers that have been made and not deleted. */
    graphics: Set<object>;
  }
}

function watchGraphics() {
  window.graphics = new Set();
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const kind of ['Texture', 'Buffer', 'Framebuffer']) {
      const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      prototype[`create${kind}`] = function () {
        const made = create.call(this);
        window.graphics.add(made);
        return made;
      };
      prototype[`delete${kind}`] = function (made) {
        window.graphics.delete(made);
        remove.call(this, made);
      };
    }
  }
}

async function countAlive(session: CDPSession, className: string): Promise<number> {
  const objectGroup = 'counted';
  const { result } = await session.send('Runtime.evaluate', {
    expression: `${className}.prototype`,
    objectGroup,
  });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId!,
    objectGroup,
  });
  const length = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length; }',
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return length.result.value;
}

/** Clicks from inside the page, because Playwright's own locators hold on to what they have found. */
async function click(page: Page, name: string) {
  const clicked = await page.waitForFunction((label) => {
    const button = [...document.querySelectorAll<HTMLElement>('button:not([aria-disabled=true])')].find(
      (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent!).trim().startsWith(label),
    );
    button?.click();
    return button !== undefined;
  }, name);
  await clicked.dispose();
}

async function visitTabs(page: Page) {
  await page.evaluate(async () => {
    for (const tab of document.querySelectorAll<HTMLElement>('[role=tab]')) {
      tab.click();
      await new Promise(requestAnimationFrame);
    }
  });
}

async function visitEveryMenu(page: Page) {
  await page.keyboard.press('Escape');
  await click(page, 'Quit to title');
  for (const name of [...TITLE_MENUS, 'Lab']) {
    await click(page, name);
    await visitTabs(page);
    await page.keyboard.press('Escape');
  }
  await click(page, 'Quit to title');
}

async function restart(page: Page, times: number) {
  await click(page, 'Play');
  await click(page, 'Start');
  for (let done = 0; done < times; done++) {
    await page.keyboard.press('Digit1');
    await advance(page, 240);
    await nextFrame(page);
    await page.keyboard.press('Escape');
    await click(page, 'End run');
    await click(page, 'End run');
    await click(page, 'Play again');
  }
}

/** Rests on an empty field with the music off, so that every count is of what is kept and not of what is in use. */
async function rest(page: Page) {
  await loadScenario(page, {});
  await slideMusic(page, 0);
  await page.waitForFunction(() =>
    [...window.connected].every(
      (node) => !(node instanceof AudioBufferSourceNode || node instanceof DelayNode),
    ),
  );
}

async function slideMusic(page: Page, percent: number) {
  await page.keyboard.press('Escape');
  await click(page, 'Settings');
  await click(page, 'Sound');
  await page.evaluate((value) => {
    const slider = document.querySelectorAll<HTMLInputElement>('input[type=range]')[1];
    slider.value = String(value);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }, percent);
  await click(page, 'Back');
  await click(page, 'Resume');
}

test.use({ makesSound: true });

test('thirty restarts and every menu leave no growth in heap, listeners, textures or audio nodes', async ({
  page,
}) => {
  test.slow();
  const session = await page.context().newCDPSession(page);
  const play = async (restarts: number) => {
    await slideMusic(page, 70);
    await visitEveryMenu(page);
    await restart(page, restarts);
    await rest(page);
  };
  const weigh = async () => {
    await session.send('HeapProfiler.collectGarbage');
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const { jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
    const elements = await countAlive(session, 'HTMLElement');
    const [graphics, audioNodes, sounds] = await page.evaluate(() => [
      window.graphics.size,
      window.connected.size,
      window.soundsStarted,
    ]);
    return {
      heap: usedSize + backingStorageSize,
      sounds,
      kept: { listeners, elements, graphics, audioNodes },
    };
  };

  await seedSave(page, veteranSave());
  await page.addInitScript(watchGraphics);
  await page.addInitScript(watchWebAudio);
  await page.goto('./');
  await page.waitForFunction(() => window.breakline && !document.querySelector('#loading'));
  await page.keyboard.press('KeyZ');
  // The music starts once every sound has been made.
  await page.waitForFunction(() => [...window.connected].some((node) => node instanceof DelayNode));
  await loadScenario(page, {});

  await play(3);
  const before = await weigh();
  for (const [name, count] of Object.entries(before.kept))
    expect(count, `${name} are counted`).toBeGreaterThan(0);

  await play(RESTARTS);
  // A sound that has just ended is let go a moment later. A leak never is.
  await expect(async () => {
    const after = await weigh();
    expect(after.sounds, 'the restarts were heard').toBeGreaterThan(before.sounds + RESTARTS);
    for (const [name, count] of Object.entries(before.kept))
      expect(after.kept[name], name).toBeLessThanOrEqual(count);
    expect(after.heap - before.heap, 'heap').toBeLessThan(HEAP_SLACK);
  }).toPass({ timeout: 60_000 });
});
