import { NONE, type Point, type Run } from '../../sim/read';

/** In world units: the room round the ship in which a threat matters at once. */
const CLEARANCE = 14;

/** Marks each panel that lies over the ship, its surroundings or the boss, so that it turns see-through. */
export function fadeOverShip(root: HTMLElement, run: Run, toScreen: (world: Point) => Point): void {
  const { bodies, players } = run.world;
  const discs = [...players.map(({ ship }) => ship.body), run.sector.boss]
    .map((body) => bodies.indexOf(body))
    .filter((index) => index !== NONE)
    .map((index) => {
      const centre = toScreen({ x: bodies.x[index], y: bodies.y[index] });
      const edge = toScreen({
        x: bodies.x[index] + Math.max(CLEARANCE, bodies.radius[index]),
        y: bodies.y[index],
      });
      return { ...centre, radius: edge.x - centre.x };
    });
  const panels = [...root.querySelectorAll('[data-fades]')];
  // Every measurement comes before any change, so that the page is laid out once at most.
  const covering = panels.map((panel) => {
    const { left, right, top, bottom } = panel.getBoundingClientRect();
    return discs.some(
      ({ x, y, radius }) =>
        x > left - radius && x < right + radius && y > top - radius && y < bottom + radius,
    );
  });
  panels.forEach((panel, index) => panel.toggleAttribute('data-covering', covering[index]));
}
