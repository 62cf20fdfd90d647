// What a pilot does differently for having read its keystones' cards.
import type { Command } from '../sim';
import { distanceBetween, type Keystone, keystonesIn, type Point, type Run, unit } from '../sim/read';
import type { Sight } from './sight';

type Knack = (sight: Sight, goal: Point, command: Command) => Command;

/** It stands and shoots this near its goal, with this much hull, while nothing is about to land within `berth`. */
const STAND = { range: 45, hull: 0.4, berth: 22 };
/** It dashes into this many foes within this range ahead, with this much hull. */
const DASH = { foes: 10, range: 26, alignment: 0.3, hull: 0.5 };
/** It keeps hold while this many foes are this near, until the charge has drained to this. */
const HOLD = { foes: 6, range: 32, charge: 0.5 };

function isUnderFire({ ship, shots, telegraphs }: Sight): boolean {
  return (
    shots.some((shot) => distanceBetween(shot, ship) < STAND.berth) ||
    telegraphs.some((warning) => distanceBetween(warning, ship) < warning.reach + STAND.berth)
  );
}

const KNACKS: Readonly<Record<NonNullable<Keystone['knack']>, Knack>> = {
  stand(sight, goal, command) {
    const isSettled = command.fire && !command.dash && distanceBetween(sight.ship, goal) < STAND.range;
    return isSettled && sight.hull > STAND.hull && !isUnderFire(sight) ? { ...command, moveX: 0, moveY: 0 } : command;
  },
  dash({ ship, foes, canDash, hull }, _, command) {
    if (!canDash || command.dash || hull < DASH.hull) return command;
    const course = unit(command.moveX, command.moveY);
    const ahead = foes.filter(({ x, y, distance }) => {
      const way = unit(x - ship.x, y - ship.y);
      return distance < DASH.range && way.x * course.x + way.y * course.y > -DASH.alignment;
    });
    return { ...command, dash: ahead.length >= DASH.foes };
  },
  hold({ grip, foes }, _, command) {
    const near = foes.filter(({ distance }) => distance < HOLD.range);
    return grip.isOn && grip.charge > HOLD.charge && near.length >= HOLD.foes ? { ...command, grab: true } : command;
  },
};

export function withKnacks({ content, world }: Run, seat: number, sight: Sight, goal: Point, command: Command): Command {
  return keystonesIn(content, world.players[seat].build).reduce(
    (sofar, { knack }) => (knack ? KNACKS[knack](sight, goal, sofar) : sofar),
    command,
  );
}
