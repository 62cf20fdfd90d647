import type { Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

export const PHONE = { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true };

/** Several fingers at once, which Playwright's own touchscreen cannot do. Points are in the top page. */
export async function touchScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map<number, Point>();

  async function put(type: 'touchStart' | 'touchMove', finger: number, at: Point) {
    fingers.set(finger, at);
    const touchPoints = [...fingers].map(([id, { x, y }]) => ({ id, x, y }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  return {
    down: (finger: number, at: Point) => put('touchStart', finger, at),
    move: (finger: number, to: Point) => put('touchMove', finger, to),
    async up(finger: number) {
      const { x, y } = fingers.get(finger)!;
      fingers.delete(finger);
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [{ id: finger, x, y }],
      });
    },
  };
}
