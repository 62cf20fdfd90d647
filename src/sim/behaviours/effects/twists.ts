// The hooks of twists and curses: dangers that belong to the battlefield and not to any one enemy.
import { removeWhere } from '../../lists';
import { along, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionFrom, offsetFrom, positionOf, shipIndices, velocityOf } from '../../state/body';
import type { FieldEffect } from '../../state/effects';
import { ENEMIES, Layer } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import type { Telegraph, World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { strike } from '../../systems/combat/damage';
import { shove } from '../../systems/combat/knockback';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';

interface Hazard {
  cause: string;
  warnSeconds: number;
  radius: number;
  /** To the ship and its troops. */
  damage: number;
  /** To the swarm, enemy troops and bosses. */
  enemyDamage: number;
  shove: number;
}

const MOVABLE = Layer.Ship | Layer.AllyTroop | ENEMIES;
/** More marks than this at once could not be read, or dodged. */
const MOST_MARKS = 4;

/** The spots that are marked, each to be blasted when its warning runs out. */
interface Fuses {
  marks: Telegraph[];
}

function light(
  world: World,
  { marks }: Fuses,
  { cause, radius, warnSeconds }: Hazard,
  { x, y }: Point,
): void {
  if (marks.length >= MOST_MARKS) return;
  marks.push(
    telegraph(world, NONE, {
      shape: 'disc',
      at: { x, y },
      reach: radius,
      ticks: ticksIn(warnSeconds),
      cause,
    }),
  );
}

function burn(
  world: World,
  { marks }: Fuses,
  { cause, radius, damage, enemyDamage, shove: speed }: Hazard,
): void {
  removeWhere(marks, (at) => {
    if (world.tick < at.endTick) return false;
    blast(world, { at, radius, by: 'enemy', cause, damage, speed, layers: MOVABLE });
    for (const victim of bodiesInSight(world, at, radius, ENEMIES)) {
      const direction = directionFrom(world, at, victim);
      strike(world, { victim, damage: enemyDamage, direction, by: 'enemy', cause });
    }
    return true;
  });
}

interface Shelling extends Hazard {
  everySeconds: number;
  /** How far from its aim each may fall. */
  scatter: number;
  /** Whether it aims where the ship will be, instead of where it is. */
  leads: boolean;
}

/** Blasts fall round each ship on a timer. */
export const shelling = behaviour('shelling', (order: Shelling): FieldEffect<Fuses> => ({
  memory: { marks: [] },
  tick(world, { memory }) {
    burn(world, memory, order);
    if (world.tick % ticksIn(order.everySeconds) !== 0) return;
    for (const ship of shipIndices(world)) {
      const aim = along(
        positionOf(world, ship),
        velocityOf(world, ship),
        order.leads ? order.warnSeconds : 0,
      );
      light(world, memory, order, world.random.pointIn({ ...aim, radius: order.scatter }));
    }
  },
}));

interface DeathBlast extends Hazard {
  /** One in this many of the deaths that count leaves a blast. */
  every: number;
  elitesOnly: boolean;
}

/** Some of the swarm leave a blast where they die. Those it kills do not, or one would clear the field. */
export const deathBlasts = behaviour(
  'deathBlasts',
  (order: DeathBlast): FieldEffect<Fuses & { deaths: number }> => ({
    memory: { marks: [], deaths: 0 },
    tick: (world, { memory }) => burn(world, memory, order),
    on: {
      death(world, death, { memory }) {
        if (death.layer !== Layer.Swarm || death.cause === order.cause || (order.elitesOnly && !death.elite))
          return;
        if (++memory.deaths % order.every === 0) light(world, memory, order, death);
      },
    },
  }),
);

interface Gusts {
  cause: string;
  everySeconds: number;
  warnSeconds: number;
  length: number;
  width: number;
  shove: number;
}

function markStrip(world: World, { cause, length, width, warnSeconds }: Gusts, through: Point): Telegraph {
  const direction = world.random.direction();
  const at = { x: through.x - (direction.x * length) / 2, y: through.y - (direction.y * length) / 2 };
  return telegraph(world, NONE, {
    shape: 'line',
    at,
    direction,
    reach: length,
    width,
    ticks: ticksIn(warnSeconds),
    cause,
  });
}

function blowAlong(world: World, strip: Telegraph, speed: number): void {
  const { direction, reach, width } = strip;
  for (const victim of world.physics.space.within(strip, reach + width, MOVABLE)) {
    const { ahead, aside } = offsetFrom(world, victim, strip, direction);
    if (ahead >= 0 && ahead <= reach && Math.abs(aside) <= width / 2) shove(world, victim, direction, speed);
  }
}

/** Now and then a gust sweeps a marked strip through each ship's place, and throws all that is in it one way. */
export const gusts = behaviour('gusts', (order: Gusts): FieldEffect<{ strips: Telegraph[] }> => ({
  memory: { strips: [] },
  tick(world, { memory }) {
    for (const strip of memory.strips) if (strip.endTick === world.tick) blowAlong(world, strip, order.shove);
    if (world.tick % ticksIn(order.everySeconds) !== 0) return;
    memory.strips = shipIndices(world).map((ship) => markStrip(world, order, positionOf(world, ship)));
  },
}));
