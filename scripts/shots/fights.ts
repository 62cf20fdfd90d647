// Staged scenarios, and moments from runs that a bot flies.
import type { Page } from '@playwright/test';
import { advance, loadScenario, nextFrame } from '../../test/browser/support/game';
import type { Shot } from './shot';

const SHIP = { id: 'me', kind: 'ship', at: [0, 0], invulnerable: true };
const FIRING = [{ tick: 0, input: { aim: [1, 0], fire: true } }];
const BOSSES = ['sentinel', 'juggernaut', 'maelstrom'];

/** Takes the last ticks a few to a frame, so that trails and sparks are in the picture. */
async function playIn(page: Page): Promise<void> {
  for (let frame = 0; frame < 6; frame++) {
    await advance(page, 3);
    await nextFrame(page);
  }
}

function staged(name: string, ticks: number, scenario: object): Shot {
  const stage = async (page: Page): Promise<void> => {
    await loadScenario(page, scenario);
    await advance(page, ticks);
    await playIn(page);
  };
  return { name: `fight-${name}`, stage };
}

function flown(name: string, address: string, seconds: number): Shot {
  const stage = async (page: Page): Promise<void> => {
    // A slow machine may have let some ticks pass already.
    const { tick } = await advance(page, 0);
    await advance(page, Math.max(0, seconds * 60 - tick));
    await playIn(page);
  };
  return { name: `fight-${name}`, search: `?${address}&bot=expert`, stage };
}

function army(team: 'ally' | 'enemy', side: number): object[] {
  return ['bulwark', 'lancer', 'lancer', 'gunner', 'medic', 'siege'].flatMap((kind, rank) =>
    [-16, -8, 0, 8, 16].map((y) => ({ kind, team, lane: 'mid', at: [side * (35 + rank * 11), y] })),
  );
}

export const FIGHTS: readonly Shot[] = [
  flown('opening', 'mode=campaign&seed=1', 6),
  flown('sector', 'mode=campaign&seed=2', 110),
  flown('late', 'mode=campaign&seed=1', 330),
  flown('flood', 'mode=flood&seed=1', 120),
  staged('wall', 200, {
    bodies: [SHIP],
    crowds: [
      { kind: 'chaser', count: 450, at: [75, 0], radius: 60 },
      { kind: 'chaser', count: 250, at: [-40, -70], radius: 45 },
      { kind: 'brute', count: 14, at: [70, 20], radius: 40 },
    ],
    script: FIRING,
  }),
  staged('lane', 200, {
    lanes: [
      {
        id: 'mid',
        points: [
          [-300, 0],
          [300, 0],
        ],
      },
    ],
    bodies: [{ ...SHIP, at: [-10, -32] }, ...army('ally', -1), ...army('enemy', 1)],
  }),
  ...BOSSES.map((kind) =>
    staged(kind, 230, {
      bodies: [SHIP, { kind, at: [80, -10] }],
      crowds: [{ kind: 'chaser', count: 220, at: [110, 10], radius: 60 }],
      script: FIRING,
    }),
  ),
];
