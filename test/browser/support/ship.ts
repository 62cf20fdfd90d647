// Tells what the controls are asking for by watching a ship alone in space.
import { advance, type Game, loadScenario } from './game';

export function stageShip(game: Game, ...others: object[]) {
  return loadScenario(game, { bodies: [{ id: 'ship', kind: 'ship', at: [0, 0] }, ...others] });
}

export async function shipAfter(game: Game, ticks: number) {
  const { bodies } = await advance(game, ticks);
  const ship = bodies.find(({ id }) => id === 'ship')!;
  return { ...ship, speed: Math.hypot(ship.vx, ship.vy) };
}

/** Which way thrust or recoil sends a ship at rest, such as "up right", or "still". */
export async function drift(game: Game) {
  await stageShip(game);
  const { vx, vy, speed } = await shipAfter(game, 20);
  if (speed === 0) return 'still';
  const along = (velocity: number, names: string[]) =>
    Math.abs(velocity) > speed / 3 ? [names[Number(velocity > 0)]] : [];
  return [...along(vy, ['up', 'down']), ...along(vx, ['left', 'right'])].join(' ');
}
