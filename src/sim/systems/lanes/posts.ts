// Where each troop stands in a line: melee in front, the rest behind, and every rank shoulder to shoulder.
import { clamp, type Point } from '../../math/vector';
import type { Line } from '../../state/orders';
import type { Troop, World } from '../../state/world';
import { obstaclesNear, roomAhead } from './obstacles';

/** Between two hulls: too narrow for the smallest shot. To close a gap a rank opens up to just short of a chaser. */
const SHOULDER_GAP = { usual: 0.9, widest: 2.2 };
const RANK_DEPTH = 8;
const MOST_RANKS = 8;
/** How far a rank may reach to either side. */
const WING = 45;
/** Where a rank's middle is tried, to the line's right, when a rock or a pit takes its place. */
const SIDESTEPS = [0, 5, -5, 10, -10, 15, -15, 20, -20, 30, -30];

/** A stretch across a line, measured to its right. */
interface Span {
  from: number;
  to: number;
}

function placeIn({ x, y, direction }: Line, row: number, aside: number): Point {
  const back = row * RANK_DEPTH;
  return {
    x: x - direction.x * back - direction.y * aside,
    y: y - direction.y * back + direction.x * aside,
  };
}

/** The open ground for a rank of troops that are no wider than `radius`. */
function groundFor(world: World, line: Line, row: number, radius: number): Span | null {
  const right = { x: -line.direction.y, y: line.direction.x };
  for (const aside of SIDESTEPS) {
    const middle = { ...placeIn(line, row, aside), radius };
    if (
      !world.terrain.contains(middle.x, middle.y, radius) ||
      obstaclesNear(world, middle, radius).length > 0
    )
      continue;
    return {
      from: aside - radius - roomAhead(world, middle, { x: -right.x, y: -right.y }, WING),
      to: aside + radius + roomAhead(world, middle, right, WING),
    };
  }
  return null;
}

function radiusOf({ bodies }: World, { body }: Troop): number {
  return bodies.radius[bodies.indexOf(body)];
}

function hullsOf(world: World, rank: readonly Troop[]): number {
  return rank.reduce((width, troop) => width + 2 * radiusOf(world, troop), 0);
}

/** Takes from the head of `waiting` as many as fit in a width. Melee and the rest never share a rank. */
function takeRank(world: World, waiting: Troop[], width: number): Troop[] {
  const rank = waiting.splice(0, 1);
  while (waiting.length > 0 && isMelee(waiting[0]) === isMelee(rank[0])) {
    if (hullsOf(world, [...rank, waiting[0]]) + rank.length * SHOULDER_GAP.usual > width) break;
    rank.push(...waiting.splice(0, 1));
  }
  return rank;
}

function isMelee({ kind }: Troop): boolean {
  return kind.troopClass === 'melee';
}

/** Stands a rank on its ground, and returns what it covers. The troops keep their order, so no paths cross. */
function postRank(world: World, line: Line, row: number, rank: Troop[], ground: Span, screen: Span): Span {
  const { bodies } = world;
  const asideOf = ({ body }: Troop): number =>
    bodies.y[bodies.indexOf(body)] * line.direction.x - bodies.x[bodies.indexOf(body)] * line.direction.y;
  const hulls = hullsOf(world, rank);
  const closingGap = (ground.to - ground.from - hulls) / (rank.length + 1);
  const closes = closingGap <= SHOULDER_GAP.widest;
  const gap = closes ? Math.max(closingGap, SHOULDER_GAP.usual) : SHOULDER_GAP.usual;
  const width = hulls + (rank.length - 1) * gap;
  const from = closes
    ? (ground.from + ground.to - width) / 2
    : clamp(-width / 2, ground.from, ground.to - width);

  let edge = from;
  for (const troop of rank.sort((one, other) => asideOf(one) - asideOf(other))) {
    const aside = edge + radiusOf(world, troop);
    troop.order = {
      line,
      post: placeIn(line, row, aside),
      isInFront: aside < screen.from || aside > screen.to,
      struck: [],
    };
    troop.route = null;
    troop.planTick = 0;
    edge = aside + radiusOf(world, troop) + gap;
  }
  return { from: Math.min(screen.from, from), to: Math.max(screen.to, from + width) };
}

/** Gives each troop an order to stand in the line. One for which there is no ground is left as it was. */
export function assignPosts(world: World, line: Line, troops: readonly Troop[]): void {
  const waiting = [...troops].sort(
    (one, other) => +isMelee(other) - +isMelee(one) || other.kind.mass - one.kind.mass,
  );
  let screen = { from: Infinity, to: -Infinity };
  for (let row = 0; row < MOST_RANKS && waiting.length > 0; row++) {
    const ground = groundFor(world, line, row, Math.max(...waiting.map((troop) => radiusOf(world, troop))));
    if (!ground) continue;
    screen = postRank(world, line, row, takeRank(world, waiting, ground.to - ground.from), ground, screen);
  }
}
