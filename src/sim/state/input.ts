import { magnitude, type Point } from '../math/vector';

/** The only way to change a run. The actions come first, and time passes only if `commands` is given. */
export interface TickInput {
  /** By seat. A player with none idles. */
  commands?: readonly Readonly<Command>[];
  actions?: readonly Action[];
}

/** `playOn` takes up a Flood that has been won. */
export type Action =
  { type: 'choose'; index: number } | { type: 'reroll' } | { type: 'playOn' } | ({ type: 'assist' } & Assist);

export interface Assist {
  /** The share of damage that the ships and the Core really take. */
  damageShare: number;
  /** Whether the run starts gently, so that a newcomer has time to read. */
  mercy: boolean;
}

/** Everything a pilot, human or bot, can ask of one tick. */
export interface Command {
  /** Thrust, of length at most 1. */
  moveX: number;
  moveY: number;
  /** A direction of any length. Zero keeps the last aim. */
  aimX: number;
  aimY: number;
  fire: boolean;
  /** Aim at the nearest hostile instead, and hold fire while none is in range. */
  autoAim: boolean;
  dash: boolean;
  /** Held to grip. The throw comes on the first tick without it. */
  grab: boolean;
  /** Counts as one tap, on the tick that it turns true. */
  rally: boolean;
  /** The slot of the squad to drop, BUILD_SLOT or NO_DROP. */
  drop: number;
}

export const NO_DROP = -1;
/** The slot after the squads', which spends supply on walls where there are any. */
export const BUILD_SLOT = 4;

export const IDLE: Readonly<Command> = {
  moveX: 0,
  moveY: 0,
  aimX: 0,
  aimY: 0,
  fire: false,
  autoAim: false,
  dash: false,
  grab: false,
  rally: false,
  drop: NO_DROP,
};

/** A lighter touch than this on the stick is a thumb at rest. */
const LEAST_STEERING = 0.3;

export function isSteering(thrust: Point): boolean {
  return magnitude(thrust.x, thrust.y) >= LEAST_STEERING;
}

const STEPS_PER_UNIT = 1024;

function snap(value: number, length: number): number {
  const snapped = Math.round((value / length) * STEPS_PER_UNIT) / STEPS_PER_UNIT;
  // `|| 0` turns away both NaN and negative zero.
  return snapped || 0;
}

/** Rounds off the last bits of a device's or a bot's arithmetic, so that they cannot fork a run. */
export function quantise(command: Readonly<Command>): Command {
  const moveLength = Math.max(1, magnitude(command.moveX, command.moveY));
  const aimLength = magnitude(command.aimX, command.aimY) || Infinity;
  return {
    ...command,
    moveX: snap(command.moveX, moveLength),
    moveY: snap(command.moveY, moveLength),
    aimX: snap(command.aimX, aimLength),
    aimY: snap(command.aimY, aimLength),
  };
}
