// A slug that passes through a crowd and turns it aside, as a plough does.
import { rotate } from '../../math/trigonometry';
import { unit } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import type { Volley, WeaponBehaviour, WeaponShot } from '../../state/weapons';
import type { World } from '../../state/world';
import { fanOut, launch, weaker } from './launch';
import { explode, hurl, knockbackOf } from './throws';

/** How far from the slug's line bodies are thrown, in radians. */
const PLOUGH_ANGLE = 0.9;

function fireSlugs(world: World, volley: Volley): void {
  for (const direction of fanOut(world, volley)) launch(world, volley, 'rail', { direction });
}

function plough(world: World, shot: WeaponShot, victim: number): void {
  const { x, y } = world.bodies;
  const line = unit(shot.velocityX, shot.velocityY);
  const side = Math.sign(line.x * (y[victim] - shot.y) - line.y * (x[victim] - shot.x));
  hurl(world, victim, rotate(line, side * PLOUGH_ANGLE), knockbackOf(world, shot.volley));
}

export const slugs = behaviour('slugs', (): WeaponBehaviour => ({ fire: fireSlugs, onHit: plough }));

interface Eruptions {
  everyTicks: number;
  /** In the slug's radii. */
  radius: number;
  damageShare: number;
}

/** Slugs whose furrows erupt behind them. */
export const faultLine = behaviour(
  'faultLine',
  ({ everyTicks, radius, damageShare }: Eruptions): WeaponBehaviour => ({
    fire: fireSlugs,
    onHit: plough,
    steer(world, shot) {
      if (shot.age > 0 && shot.age % everyTicks === 0)
        explode(world, weaker(shot.volley, damageShare, radius), shot);
    },
  }),
);
