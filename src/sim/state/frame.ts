// A world as outsiders see it: plain data, with bodies named by ids. These shapes are public and promised.
import { isHeld, kindOf, teamOf } from './body';
import type { GameEvent } from './events';
import { Layer, LIVING, type Team } from './layers';
import type { World } from './world';

/** The ids that a scenario gave to bodies, by serial number. Any other body is `#` and its serial number. */
export type Names = ReadonlyMap<number, string>;

interface FrameBody {
  id: string;
  kind: string;
  team: Team;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  mass: number;
  hp: number;
  maxHp: number;
  /** Only troops have a state and a target. */
  state?: 'moving' | 'combat';
  target?: string | null;
  /** Only while it is gripped. */
  held?: true;
  /** On a troop that answers a rally. */
  order?: 'hold' | 'charge';
}

export interface Frame {
  tick: number;
  /** The living bodies, in the order they were spawned. */
  bodies: FrameBody[];
}

export type PublicEvent = { tick: number; body: string } & (
  | { type: 'engage' | 'disengage'; target: string }
  | { type: 'fire'; force: number }
  | { type: 'hit'; damage: number }
  | { type: 'death' | 'throw' | 'fall' }
);

function idOf(serial: number, names: Names | undefined): string {
  return names?.get(serial) ?? `#${serial}`;
}

function describeBody(world: World, index: number, names: Names | undefined): FrameBody {
  const { bodies } = world;
  const kind = kindOf(world, index);
  const body: FrameBody = {
    id: idOf(bodies.serial[index], names),
    kind: kind.role === 'ship' ? 'ship' : kind.id,
    team: teamOf(world, index),
    // Adding zero turns a negative zero, which JSON cannot hold, into a plain one.
    x: bodies.x[index] + 0,
    y: bodies.y[index] + 0,
    vx: bodies.velocityX[index] + 0,
    vy: bodies.velocityY[index] + 0,
    radius: bodies.radius[index],
    mass: bodies.mass[index],
    hp: bodies.health[index],
    maxHp: bodies.maximumHealth[index],
    ...(isHeld(world, index) && { held: true }),
  };
  const troop = world.troops.get(bodies.handle[index]);
  if (!troop) return body;
  if (troop.order) body.order = troop.order.line.stage;
  return troop.state === 'combat'
    ? { ...body, state: 'combat', target: idOf(troop.targetSerial, names) }
    : { ...body, state: 'moving', target: null };
}

export function frameOf(world: World, names?: Names): Frame {
  const { count, layer, serial } = world.bodies;
  const bodies = Array.from({ length: count }, (_, index) => index)
    .filter((index) => layer[index] & (LIVING | Layer.Wreck))
    .sort((one, other) => serial[one] - serial[other])
    .map((index) => describeBody(world, index, names));
  return { tick: world.tick, bodies };
}

function describeEvent(event: GameEvent, tick: number, names: Names | undefined): PublicEvent[] {
  if (!('serial' in event)) return [];
  const body = idOf(event.serial, names);
  switch (event.type) {
    case 'engage':
    case 'disengage':
      return [{ tick, type: event.type, body, target: idOf(event.targetSerial, names) }];
    case 'fire':
      return [{ tick, type: event.type, body, force: event.force }];
    case 'hit':
      return [{ tick, type: event.type, body, damage: event.damage }];
    case 'death':
    case 'throw':
    case 'fall':
      return [{ tick, type: event.type, body }];
    default:
      return [];
  }
}

/** The public events of the last step. */
export function publicEvents(world: World, names?: Names): PublicEvent[] {
  return world.events.flatMap((event) => describeEvent(event, world.tick, names));
}
