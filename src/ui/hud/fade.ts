// The HUD gives way to what is under it.
import { Layer, NONE, type Point, type Run } from '../../sim/read';

/** In world units. */
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A panel all but vanishes over the ship or the boss, and thins over a crowd. */
type Covering = 'ship' | 'crowd' | 'nothing';

/** The room round the ship in which a threat matters at once, and the room that its grip works in. */
const CLEARANCE = { flying: 14, gripping: 30 };
/** How many bodies make a crowd. Fewer keep one, so that a panel does not flicker. */
const CROWD = { begins: 8, lasts: 3 };
const WORTH: Readonly<Partial<Record<number, number>>> = {
  [Layer.Swarm]: 1,
  [Layer.EnemyTroop]: 3,
  [Layer.Pylon]: CROWD.begins,
};

function coversDisc({ world: { bodies } }: Run, box: Box, body: number, clearance: number): boolean {
  const index = bodies.indexOf(body);
  if (index === NONE) return false;
  const room = Math.max(clearance, bodies.radius[index]);
  const [x, y] = [bodies.x[index], bodies.y[index]];
  return x > box.left - room && x < box.right + room && y > box.top - room && y < box.bottom + room;
}

function coversCrowd({ world: { bodies } }: Run, { left, top, right, bottom }: Box, least: number): boolean {
  let found = 0;
  for (let index = 0; index < bodies.count && found < least; index++) {
    const x = bodies.x[index];
    const y = bodies.y[index];
    if (x < left || x > right || y < top || y > bottom) continue;
    found += WORTH[bodies.layer[index]] ?? 0;
  }
  return found >= least;
}

export function coveringOf(run: Run, box: Box, wasOverCrowd: boolean): Covering {
  const coversShip = run.world.players.some(({ ship }) =>
    coversDisc(run, box, ship.body, ship.grip.isOn ? CLEARANCE.gripping : CLEARANCE.flying),
  );
  if (coversShip || coversDisc(run, box, run.sector.boss, CLEARANCE.flying)) return 'ship';
  return coversCrowd(run, box, wasOverCrowd ? CROWD.lasts : CROWD.begins) ? 'crowd' : 'nothing';
}

/** Marks each panel with what it lies over. */
export function giveWay(root: HTMLElement, run: Run, toScreen: (world: Point) => Point): void {
  const origin = toScreen({ x: 0, y: 0 });
  const scale = toScreen({ x: 1, y: 0 }).x - origin.x;
  // There is no camera until the renderer has loaded.
  if (scale === 0) return;
  const panels = [...root.querySelectorAll<HTMLElement>('[data-fades]')];
  // Every measurement comes before any change, so that the page is laid out once at most.
  const coverings = panels.map((panel) => {
    const { left, right, top, bottom } = panel.getBoundingClientRect();
    const box = {
      left: (left - origin.x) / scale,
      right: (right - origin.x) / scale,
      top: (top - origin.y) / scale,
      bottom: (bottom - origin.y) / scale,
    };
    return coveringOf(run, box, panel.dataset.covering === 'crowd');
  });
  panels.forEach((panel, index) => {
    if (panel.dataset.covering !== coverings[index]) panel.dataset.covering = coverings[index];
  });
}
