// The hooks of twists and curses: dangers that belong to the battlefield and not to any one enemy.
import { removeWhere } from '../../lists';
import { type Point, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { positionOf, shipIndex, velocityOf } from '../../state/body';
import type { EventOf } from '../../state/events';
import { ENEMIES, Layer } from '../../state/layers';
import type { Effect, Telegraph, World } from '../../state/world';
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

/** Marks spots, and blasts each when its warning runs out. */
class Fuses {
  private readonly marks: Telegraph[] = [];

  constructor(private readonly hazard: Hazard) {}

  light(world: World, at: Point): void {
    if (this.marks.length >= MOST_MARKS) return;
    const { cause, radius, warnSeconds } = this.hazard;
    this.marks.push(
      telegraph(world, NONE, { shape: 'disc', at, reach: radius, ticks: ticksIn(warnSeconds), cause }),
    );
  }

  burn(world: World): void {
    const { cause, radius, damage, enemyDamage, shove: speed } = this.hazard;
    removeWhere(this.marks, (at) => {
      if (world.tick < at.endTick) return false;
      blast(world, { at, radius, by: 'enemy', cause, damage, speed, layers: MOVABLE });
      for (const victim of world.physics.space.within(at, radius, ENEMIES)) {
        const direction = unit(world.bodies.x[victim] - at.x, world.bodies.y[victim] - at.y);
        strike(world, { victim, damage: enemyDamage, direction, by: 'enemy', cause });
      }
      return true;
    });
  }
}

interface Shelling extends Hazard {
  everySeconds: number;
  /** How far from its aim each may fall. */
  scatter: number;
  /** Whether it aims where the ship will be, instead of where it is. */
  leads: boolean;
}

/** Blasts fall round the ship on a timer. */
export function shelling(order: Shelling): () => Effect {
  return () => {
    const fuses = new Fuses(order);
    return {
      tick(world) {
        fuses.burn(world);
        const ship = shipIndex(world);
        if (ship === NONE || world.tick % ticksIn(order.everySeconds) !== 0) return;
        const { x, y } = positionOf(world, ship);
        const velocity = velocityOf(world, ship);
        const lead = order.leads ? order.warnSeconds : 0;
        const aim = { x: x + velocity.x * lead, y: y + velocity.y * lead, radius: order.scatter };
        fuses.light(world, world.random.pointIn(aim));
      },
    };
  };
}

interface DeathBlast extends Hazard {
  /** One in this many of the deaths that count leaves a blast. */
  every: number;
  counts: (death: EventOf<'death'>) => boolean;
}

/** Some of the swarm leave a blast where they die. Those it kills do not, or one would clear the field. */
export function deathBlasts(order: DeathBlast): () => Effect {
  return () => {
    const fuses = new Fuses(order);
    let deaths = 0;
    return {
      tick: (world) => fuses.burn(world),
      on: {
        death(world, death) {
          if (death.layer !== Layer.Swarm || death.cause === order.cause || !order.counts(death)) return;
          if (++deaths % order.every === 0) fuses.light(world, death);
        },
      },
    };
  };
}

interface Gusts {
  cause: string;
  everySeconds: number;
  warnSeconds: number;
  length: number;
  width: number;
  shove: number;
}

/** Now and then a gust sweeps a marked strip through the ship's place, and throws all that is in it one way. */
export function gusts({
  cause,
  everySeconds,
  warnSeconds,
  length,
  width,
  shove: speed,
}: Gusts): () => Effect {
  function mark(world: World, through: Point): Telegraph {
    const direction = world.random.direction();
    const at = { x: through.x - (direction.x * length) / 2, y: through.y - (direction.y * length) / 2 };
    const ticks = ticksIn(warnSeconds);
    return telegraph(world, NONE, { shape: 'line', at, direction, reach: length, width, ticks, cause });
  }

  function blow(world: World, { x, y, direction }: Telegraph): void {
    const { bodies } = world;
    for (const victim of world.physics.space.within({ x, y }, length + width, MOVABLE)) {
      const along = (bodies.x[victim] - x) * direction.x + (bodies.y[victim] - y) * direction.y;
      const across = (bodies.y[victim] - y) * direction.x - (bodies.x[victim] - x) * direction.y;
      const dashing = bodies.layer[victim] === Layer.Ship && world.ship?.dashTicks !== 0;
      if (along >= 0 && along <= length && Math.abs(across) <= width / 2 && !dashing)
        shove(world, victim, direction, speed);
    }
  }

  return () => {
    let strip: Telegraph | null = null;
    return {
      tick(world) {
        if (strip?.endTick === world.tick) blow(world, strip);
        const ship = shipIndex(world);
        if (ship !== NONE && world.tick % ticksIn(everySeconds) === 0)
          strip = mark(world, positionOf(world, ship));
      },
    };
  };
}
