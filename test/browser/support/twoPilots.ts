import type { Page } from '@playwright/test';
import { CONTENT } from '../../../src/content';
import { suspendedRun } from './campaign';
import { frameOf } from './game';

/** A run of two people, waiting in Continue. Both have the build in `changes`, if it has one. */
export function suspendedPair(changes: object = {}) {
  const { ticket, checkpoint } = suspendedRun(changes);
  const options = { ...checkpoint.options, secondShip: 'wisp' };
  return { ticket, checkpoint: { ...checkpoint, options, secondBuild: checkpoint.build } };
}

/** In order of seat, until one has been mended. */
export async function shipsOf(page: Page) {
  return (await frameOf(page)).bodies.filter(({ kind }) => kind === 'ship');
}

/** Each pad flies its ship at the boss or else the nearest pylon, and drops squads, until a menu opens. */
export function pushByPads(page: Page, ticks: number) {
  return page.evaluate(
    ([total, bosses]) => {
      const [stride, dropButton] = [20, 4];
      const pads = navigator.getGamepads().filter(Boolean) as unknown as {
        axes: number[];
        buttons: { pressed: boolean }[];
      }[];
      for (let done = 0; done < total && !window.breakline.frame()!.paused; done += stride) {
        const { bodies } = window.breakline.frame()!;
        const ships = bodies.filter(({ kind }) => kind === 'ship');
        const boss = bodies.find(({ kind }) => bosses.includes(kind));
        const pylons = bodies.filter(({ kind }) => kind === 'pylon');
        const gapTo = ({ x, y }: (typeof ships)[0]) => Math.hypot(x - ships[0].x, y - ships[0].y);
        const goal = boss ?? pylons.sort((one, other) => gapTo(one) - gapTo(other))[0] ?? ships[0];
        ships.forEach(({ x, y }, seat) => {
          const way = [goal.x - 35 - x, goal.y + (seat ? 12 : -12) - y, goal.x - x, goal.y - y];
          pads[seat].axes = way.map((gap) => Math.max(-1, Math.min(1, gap / 20)));
          pads[seat].buttons[dropButton].pressed = !pads[seat].buttons[dropButton].pressed;
        });
        window.breakline.advance(stride);
      }
      for (const pad of pads) {
        pad.axes = [0, 0, 0, 0];
        pad.buttons[dropButton].pressed = false;
      }
    },
    [ticks, CONTENT.bosses.map(({ id }) => id)] as const,
  );
}
