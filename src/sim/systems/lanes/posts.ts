// Where each troop stands in a line: melee in front, the rest behind, and every rank shoulder to shoulder.
import type { Point } from '../../math/vector';
import type { Line } from '../../state/orders';
import type { Troop, World } from '../../state/world';

/** Between two hulls in a rank: too narrow for the smallest shot. */
const SHOULDER_GAP = 0.9;
const RANK_DEPTH = 8;
const LONGEST_RANK = 14;
/** A rank stretches this far to either side to get past rocks, which then stand in it as troops would. */
const FARTHEST_POST = 70;
const SEARCH_STEP = 0.5;

interface Recruit {
  troop: Troop;
  radius: number;
  /** How far to the line's right it is now. */
  aside: number;
}

function ranksOf(troops: readonly Troop[]): Troop[][] {
  const heaviestFirst = troops.toSorted((one, other) => other.kind.mass - one.kind.mass);
  const melee = heaviestFirst.filter(({ kind }) => kind.troopClass === 'melee');
  const others = heaviestFirst.filter(({ kind }) => kind.troopClass !== 'melee');
  return [melee, others].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / LONGEST_RANK) }, (_, rank) =>
      group.slice(rank * LONGEST_RANK, (rank + 1) * LONGEST_RANK),
    ),
  );
}

function placeIn({ x, y, direction }: Line, row: number, aside: number): Point {
  const back = row * RANK_DEPTH;
  return {
    x: x - direction.x * back - direction.y * aside,
    y: y - direction.y * back + direction.x * aside,
  };
}

function widthOf(recruits: readonly Recruit[]): number {
  return recruits.reduce((width, { radius }) => width + 2 * radius + SHOULDER_GAP, 0);
}

/** Fills a rank outwards from its middle. The troops keep their order from left to right, so no paths cross. */
function postRank(world: World, line: Line, row: number, rank: readonly Troop[]): void {
  const { bodies, terrain } = world;
  const recruits = rank
    .map((troop): Recruit => {
      const index = bodies.indexOf(troop.body);
      const aside = bodies.y[index] * line.direction.x - bodies.x[index] * line.direction.y;
      return { troop, radius: bodies.radius[index], aside };
    })
    .sort((one, other) => one.aside - other.aside);
  const left = recruits.slice(0, recruits.length >> 1).reverse();
  const right = recruits.slice(left.length);
  const middle = (widthOf(left) - widthOf(right)) / 2;
  /** How far out each wing reaches so far. */
  const reached = { left: -middle, right: middle };

  function post({ troop, radius }: Recruit, wing: keyof typeof reached): boolean {
    const half = radius + SHOULDER_GAP / 2;
    for (let out = reached[wing] + half; out <= FARTHEST_POST; out += SEARCH_STEP) {
      const place = placeIn(line, row, wing === 'left' ? -out : out);
      if (!terrain.isOpen(place, radius)) continue;
      troop.order = { line, post: place, row };
      reached[wing] = out + half;
      return true;
    }
    return false;
  }

  const unplaced = {
    left: left.filter((recruit) => !post(recruit, 'left')),
    right: right.filter((recruit) => !post(recruit, 'right')),
  };
  for (const recruit of unplaced.left) post(recruit, 'right');
  for (const recruit of unplaced.right) post(recruit, 'left');
}

/** Gives each troop an order to stand in the line. One for which there is no ground is left as it was. */
export function assignPosts(world: World, line: Line, troops: readonly Troop[]): void {
  ranksOf(troops).forEach((rank, row) => postRank(world, line, row, rank));
}
