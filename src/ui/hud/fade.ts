// A panel of the HUD all but vanishes over a ship or the boss.
import { NONE, type Point, type Run } from '../../sim/read';

/** In world units. */
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Round the ship: its own picture, the room in which a threat matters at once, and the room that its grip works in. */
const CLEARANCE = { picture: 4, flying: 14, gripping: 30 };

function coversDisc({ world: { bodies } }: Run, box: Box, body: number, clearance: number): boolean {
  const index = bodies.indexOf(body);
  if (index === NONE) return false;
  const room = Math.max(clearance, bodies.radius[index]);
  const [x, y] = [bodies.x[index], bodies.y[index]];
  return x > box.left - room && x < box.right + room && y > box.top - room && y < box.bottom + room;
}

export function isInTheWay(run: Run, box: Box): boolean {
  const coversShip = run.world.players.some(({ ship }) =>
    coversDisc(run, box, ship.body, ship.grip.isOn ? CLEARANCE.gripping : CLEARANCE.flying),
  );
  return coversShip || coversDisc(run, box, run.sector.boss, CLEARANCE.flying);
}

/** For what belongs in the thick of the fight, and so is in the way only right over a ship. */
export function hidesAShip(run: Run, box: Box): boolean {
  return run.world.players.some(({ ship }) => coversDisc(run, box, ship.body, CLEARANCE.picture));
}

/** Marks the panels that are in the way. */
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
    return String(panel.dataset.fades === 'over-ship' ? hidesAShip(run, box) : isInTheWay(run, box));
  });
  panels.forEach((panel, index) => {
    if (panel.dataset.covering !== coverings[index]) panel.dataset.covering = coverings[index];
  });
}
