// A bot that plays: it looks, decides, and holds that command until it has had time to look again.
import { type Command, IDLE, NO_DROP } from '../sim';
import {
  BUILD_SLOT,
  distanceBetween,
  type Family,
  MOST_SUPPLY,
  Random,
  rotate,
  type Run,
  type Verb,
} from '../sim/read';
import { aim } from './aiming';
import { isSavingGrip } from './duelling';
import { amongTroops } from './escorting';
import { fly } from './flying';
import { grip } from './gripping';
import { holdTheWall, isTimeToMend } from './holding';
import { knacksOf, withKnacks } from './knacks';
import { routeFinder } from './navigation';
import { gripForPartner, withPartner } from './partnering';
import { bestOffer, routesWithout } from './picks';
import type { Post, Plan } from './plans';
import { behindTheLine, rally } from './rallying';
import { look, type Sight } from './sight';

export interface Bot {
  command: (run: Run) => Command;
  /** The index of the card or route that it takes. */
  choose: (run: Run) => number;
}

export interface Style {
  plan: Plan;
  /** Ticks from one look to the next. */
  reactionTicks: number;
  /** The most that its aim is off, in radians. */
  aimError: number;
  /** A shrewd pilot picks its targets and leads them. With `auto` it leaves gun, grip and line to the game's aim. */
  aiming: 'auto' | 'nearest' | 'shrewd';
  /** The seed chooses which of these it drafts and plays for. With none it takes cards at random. */
  families: readonly Family[];
  /** How often it thinks of dashing when cornered, from 0 to 1. */
  dashing: number;
  /** How often it thinks of the grip when a throw is worthwhile, from 0 to 1. */
  gripping: number;
  /** How often it thinks of the rally when a line is worthwhile, from 0 to 1. */
  rallying: number;
  /** The slots that it drops squads from, in turn. */
  squads: readonly number[];
}

/** A bot's dice are its own, so that they never disturb the run's. */
const BOT_STREAM = 1000;
/** It saves supply until the marker is this near, on the lane that it wants. */
const DROP_RANGE = 70;

function isGoodDrop({ dropSite, ship, supply }: Sight, goal: Post): boolean {
  const wellPlaced =
    (goal.lane ?? dropSite.lane) === dropSite.lane && distanceBetween(ship, dropSite) < DROP_RANGE;
  return wellPlaced || supply >= MOST_SUPPLY;
}

function verbsLacked({ gripping, rallying, dashing, squads }: Style): Verb[] {
  const use = { grip: gripping, rally: rallying * squads.length, dash: dashing, army: squads.length };
  return (Object.keys(use) as Verb[]).filter((verb) => use[verb] === 0);
}

export function pilot(style: Style, seed: number, seat = 0): Bot {
  const random = new Random(seed, BOT_STREAM + seat);
  const lacks = verbsLacked(style);
  const families = style.families.filter((each) => lacks.every((verb) => verb !== each));
  const family = families.length > 0 ? families[(Math.abs(seed) + seat) % families.length] : null;
  const holdingPlan = holdTheWall();
  const wayTo = routeFinder();
  let held: Command = IDLE;
  let ticksToLook = 0;
  let dropped = 0;

  function nextDrop(sight: Sight, goal: Post): number {
    if (style.squads.length === 0) return NO_DROP;
    if (isTimeToMend(sight, goal)) return BUILD_SLOT;
    const slot = style.squads[dropped % style.squads.length] % sight.squadCosts.length;
    const spare = sight.supply - (goal.reserve ?? 0);
    if (spare < sight.squadCosts[slot] || !isGoodDrop(sight, goal)) return NO_DROP;
    dropped++;
    return slot;
  }

  function decide(run: Run, sight: Sight): Command {
    const post = sight.goals.some(({ task }) => task === 'hold') ? holdingPlan(sight) : style.plan(sight);
    const isOnErrand = post.mark ?? post.mends;
    const goal = withPartner(
      sight,
      isOnErrand ? post : behindTheLine(sight, family === 'army' ? amongTroops(sight.troops, post) : post),
    );
    const { thrust, dash } = fly(sight, goal, wayTo(sight, goal), random.chance(style.dashing));
    const toMark = goal.mark && { x: goal.mark.x - sight.ship.x, y: goal.mark.y - sight.ship.y };
    const gripping = grip(sight.grip, random.chance(style.gripping) && !isSavingGrip(sight), toMark);
    const rallying = rally(sight, random.chance(style.rallying));
    const target = rallying.facing ?? gripping?.aim ?? aim(sight, style.aiming === 'shrewd', goal.mark);
    const { x, y } = target ? rotate(target, random.between(-style.aimError, style.aimError)) : thrust;
    const drop = nextDrop(sight, goal);
    const command = withKnacks(knacksOf(run, seat, family, lacks), sight, goal, {
      ...IDLE,
      moveX: thrust.x,
      moveY: thrust.y,
      aimX: x,
      aimY: y,
      fire: target !== null,
      autoAim: style.aiming === 'auto',
      grab: gripping?.grab ?? false,
      rally: rallying.tap,
      dash,
      drop,
    });
    return { ...command, ...gripForPartner(sight) };
  }

  return {
    command(run) {
      if (--ticksToLook > 0) return { ...held, dash: false, rally: false, drop: NO_DROP };
      ticksToLook = style.reactionTicks;
      const sight = look(run, seat);
      return (held = sight ? decide(run, sight) : IDLE);
    },
    choose(run) {
      const { choice } = run;
      if (!choice) return 0;
      if (choice.type === 'route') {
        const routes = routesWithout(run, choice.routes, lacks);
        return choice.routes.indexOf(routes[random.below(routes.length)]);
      }
      return family
        ? bestOffer(run, choice.seat, choice.offers, { family, lacks })
        : random.below(choice.offers.length);
    },
  };
}
