// Finds the best-looking moments of a bot's runs by playing them headless, so that the pictures survive
// any change of balance. The browser then replays the same run to the same tick.
import { optionsFor } from '../../src/app/plan';
import { RunSession } from '../../src/app/sessions/runSession';
import { createBot } from '../../src/bots';
import { CONTENT } from '../../src/content';
import { newSave } from '../../src/formats/save';
import { startRun } from '../../src/sim/run/start';
import { positionOf, shipIndex } from '../../src/sim/state/body';
import { type FrameBody, frameOf } from '../../src/sim/state/frame';
import { IDLE } from '../../src/sim/state/input';
import type { Run } from '../../src/sim/state/run';

/** Counts the bodies that pass a test, within a distance of the ship. */
type Near = (distance: number, test: (body: FrameBody) => boolean) => number;

export interface Subject {
  mode: 'campaign' | 'flood';
  /** How well a moment shows the subject; 0 if it does not. */
  appeal: (near: Near, run: Run) => number;
}

const SEED = 1;
const BOT = 'expert';
const LOOK_EVERY_TICKS = 20;
const LONGEST_TICKS = { campaign: 60_000, flood: 10_000 };

const isOneOf = (kinds: readonly { id: string }[]) => (body: FrameBody) =>
  kinds.some(({ id }) => id === body.kind);
const swarm = isOneOf(CONTENT.swarm);
const boss = isOneOf(CONTENT.bosses);
const pylon = ({ kind }: FrameBody) => kind === 'pylon';
const fighting = (side: string) => (body: FrameBody) => body.team === side && body.state === 'combat';

/** Near the arena's edge the camera stops, and the ship leaves the middle of the picture. */
const CLEAR_OF_EDGE = { x: 135, y: 80 };

function isShipCentred({ world }: Run): boolean {
  const { x, y } = positionOf(world, shipIndex(world));
  const { width, height } = world.terrain.arena;
  return Math.abs(x) < width / 2 - CLEAR_OF_EDGE.x && Math.abs(y) < height / 2 - CLEAR_OF_EDGE.y;
}

export const SUBJECTS = {
  'front-line': {
    mode: 'campaign',
    // The cover is cut from the middle of this one.
    appeal: (near, run) => {
      const clash = Math.min(near(60, fighting('ally')), near(60, fighting('enemy')));
      return clash > 0 && isShipCentred(run) ? clash * Math.sqrt(near(45, swarm)) : 0;
    },
  },
  siege: {
    mode: 'campaign',
    appeal: (near) => near(55, pylon) * near(65, fighting('ally')) * Math.sqrt(near(90, swarm)),
  },
  boss: { mode: 'campaign', appeal: (near) => near(55, boss) * near(90, swarm) },
  flood: { mode: 'flood', appeal: (near) => near(110, swarm) },
} satisfies Record<string, Subject>;

export function addressOf({ mode }: Subject): string {
  return `?mode=${mode}&seed=${SEED}&bot=${BOT}`;
}

function nearShip(run: Run): Near {
  const { bodies } = frameOf(run.world);
  const ship = bodies.find(({ kind }) => kind === 'ship');
  return (distance, test) =>
    ship
      ? bodies.filter((body) => Math.hypot(body.x - ship.x, body.y - ship.y) < distance && test(body)).length
      : 0;
}

/** The tick of the run at which a subject looks its best. */
export function findMoment({ mode, appeal }: Subject): number {
  const run = startRun(CONTENT, optionsFor({ mode, seed: SEED, bot: BOT }, newSave(), CONTENT));
  const session = new RunSession(run, createBot(BOT, SEED));
  let best = { tick: 0, appeal: 0 };
  for (let tick = 1; tick <= LONGEST_TICKS[mode] && session.step(() => IDLE); tick++) {
    if (tick % LOOK_EVERY_TICKS !== 0) continue;
    const now = appeal(nearShip(run), run);
    if (now > best.appeal) best = { tick, appeal: now };
  }
  if (best.appeal === 0)
    throw new Error(`The bot's ${mode} with seed ${SEED} never shows this. Try another seed.`);
  return best.tick;
}
