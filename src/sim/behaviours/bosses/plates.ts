// A turning ring of plates, which turn shots aside and which only mass knocks off.
import { bearingOf, BEARINGS } from '../../math/bearing';
import { FULL_TURN, rotate } from '../../math/trigonometry';
import { opposite, type Point } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import type { BlowAct } from '../../state/kinds';
import type { Actor, Strike, World } from '../../state/world';
import { TICK_SECONDS, ticksIn } from '../../time';
import type { Gait } from '../enemies/routine';
import { announceBreak, guard, isMass, type Shares, temper } from './guard';

const PLATES = 6;

interface Plate {
  /** From 0, when it is knocked off, to 1, when it is whole and guards again. */
  growth: number;
  /** From 0 to 1, at which it comes off. */
  wear: number;
}

export interface Plating {
  /** Where the first plate begins, in radians. */
  angle: number;
  plates: Plate[];
}

/** Null until the boss has had a turn. */
export function platingOf(actor: Actor): Plating | null {
  return actor.memory as Plating | null;
}

interface Upkeep {
  /** Radians a second, by phase. */
  spins: readonly number[];
  regrowSeconds: number;
}

export const turnPlates = behaviour('turnPlates', ({ spins, regrowSeconds }: Upkeep): Gait => ({ actor }) => {
  const plating = platingOf(actor) ?? {
    angle: 0,
    plates: Array.from({ length: PLATES }, () => ({ growth: 1, wear: 0 })),
  };
  actor.memory = plating;
  plating.angle = (plating.angle + spins[actor.phase] * TICK_SECONDS) % FULL_TURN;
  for (const plate of plating.plates) plate.growth = Math.min(1, plate.growth + 1 / ticksIn(regrowSeconds));
});

interface Plated {
  onPlate: Shares;
  inGap: Shares;
  /** As shares of the boss's health: the impacts that a plate bears, and what its loss costs. */
  bears: number;
  toll: number;
}

/** How far out the plates' faces are, in radii. */
const FACE = 1.65;

function plateFacing({ angle, plates }: Plating, side: Point): Plate {
  const { x, y } = rotate(side, -angle);
  return plates[Math.floor((bearingOf(x, y) * PLATES) / BEARINGS)];
}

function faceStruck({ bodies: { x, y, radius } }: World, { victim, direction }: Strike): Point {
  const reach = radius[victim] * FACE;
  return { x: x[victim] - direction.x * reach, y: y[victim] - direction.y * reach };
}

export const wearsPlates = behaviour('wearsPlates', ({ onPlate, inGap, bears, toll }: Plated): BlowAct =>
  guard((world, actor, blow) => {
    const plating = platingOf(actor);
    if (!plating) return;
    const { victim, direction, by } = blow;
    const plate = plateFacing(plating, opposite(direction));
    if (plate.growth < 1) return temper(blow, inGap);

    temper(blow, onPlate);
    const at = faceStruck(world, blow);
    if (!isMass(blow)) {
      if (by === 'ship') world.raised.push({ type: 'deflect', ...at, from: 'rock', by, direction });
      return;
    }
    const health = world.bodies.maximumHealth[victim];
    plate.wear += blow.damage / (bears * health);
    if (plate.wear < 1) return;
    plate.growth = plate.wear = 0;
    blow.damage += toll * health;
    blow.knockback = 0;
    announceBreak(world, victim, at);
  }),
);
