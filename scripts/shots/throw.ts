// One throw from start to finish: a ball is drawn out of a small herd, swung round, and sent into a great one.
import { CONTENT } from '../../src/content';
import { stepRun } from '../../src/sim';
import { clamp, Layer, type Point } from '../../src/sim/read';
import { release } from '../../src/sim/run/swarmBodies';
import { shipIndex } from '../../src/sim/state/body';
import { byId } from '../../src/sim/state/content';
import { IDLE } from '../../src/sim/state/input';
import type { Run } from '../../src/sim/state/run';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { type Fight, runOn } from './setups';

/** In seconds. */
export const THROW = { opens: 0.6, grip: 0.9, swing: 1.9, aimed: 2.4, release: 2.7, closes: 4.5 };

const SHIP = { x: -150, y: 10 };
const CAMERA = { x: SHIP.x + 40, y: SHIP.y - 8, height: 104 };
/** Where each herd starts, from the ship. */
const SMALL_HERD = { x: -30, y: -32, bodies: 25 };
const GREAT_HERD = { x: 160, y: 10, bodies: 900 };
const AGAINST_RECOIL = 0.1;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A sunflower's spiral of this scale stands the bodies at about their spacing. */
const PACKING = 1.75;

type Herd = Point & { bodies: number };

function placeIn({ x, y }: Herd, body: number): Point {
  const [reach, angle] = [PACKING * Math.sqrt(body), body * GOLDEN_ANGLE];
  return { x: SHIP.x + x + reach * Math.cos(angle), y: SHIP.y + y + reach * Math.sin(angle) };
}

function gatherHerds(run: Run): void {
  const { bodies } = run.world;
  // The sector's opening herd joins the great one.
  let joined = GREAT_HERD.bodies;
  for (let index = 0; index < bodies.count; index++) {
    if (bodies.layer[index] !== Layer.Swarm) continue;
    const { x, y } = placeIn(GREAT_HERD, joined++);
    bodies.place(index, x, y);
  }
  for (const herd of [SMALL_HERD, GREAT_HERD])
    for (let body = 0; body < herd.bodies; body++)
      release(run, byId(CONTENT.swarm, 'chaser'), placeIn(herd, body), run.sector.plan.scale);
}

function create(): Fight {
  const run = runOn('causeway', { pulse: 1 });
  run.world.bodies.place(shipIndex(run.world), SHIP.x, SHIP.y);
  gatherHerds(run);
  let tick = 0;
  function step(): boolean {
    const second = ++tick / ticksIn(1);
    const unswung = clamp((THROW.aimed - second) / (THROW.aimed - THROW.swing), 0, 1);
    const angle = unswung * Math.atan2(SMALL_HERD.y, SMALL_HERD.x);
    const grab = second >= THROW.grip && second < THROW.release;
    const moveX = second > THROW.release ? AGAINST_RECOIL : 0;
    stepRun(run, { commands: [{ ...IDLE, moveX, aimX: Math.cos(angle), aimY: Math.sin(angle), grab }] });
    return true;
  }
  return { run, step, camera: CAMERA };
}

/** With no goal, no arrow points to one across the picture. */
function createWithoutGoal(): Fight {
  const fight = create();
  fight.run.sector.metTick = Infinity;
  return fight;
}

export const THROW_SCENES: Readonly<Record<string, Scene>> = {
  'ball-opening': { create: createWithoutGoal, photoTick: ticksIn(THROW.opens) },
  'ball-aimed': { create: createWithoutGoal, photoTick: ticksIn(THROW.release) - 1 },
  'ball-striking': { create, photoTick: ticksIn(THROW.release + 0.5) },
};
