// A slug that passes through a crowd and turns it aside, as a plough does.
import { rotate } from '../../math/trigonometry';
import { unit } from '../../math/vector';
import type { ShotBehaviour, Volley, World } from '../../state/world';
import { fanOut, type Fire, launch } from './launch';
import { explode, hurl, knockbackOf } from './throws';

/** How far from the slug's line bodies are thrown, in radians. */
const PLOUGH_ANGLE = 0.9;

function fireSlugs(world: World, volley: Volley, steer?: ShotBehaviour['steer']): void {
  const { x, y } = world.bodies;
  const force = knockbackOf(world, volley);
  const onHit: ShotBehaviour['onHit'] = (_, shot, victim) => {
    const line = unit(shot.velocityX, shot.velocityY);
    const side = Math.sign(line.x * (y[victim] - shot.y) - line.y * (x[victim] - shot.x));
    hurl(world, victim, rotate(line, side * PLOUGH_ANGLE), force);
  };
  for (const direction of fanOut(volley))
    launch(world, volley, 'rail', { direction, behaviour: { onHit, steer } });
}

export const slugs: Fire = (world, volley) => fireSlugs(world, volley);

interface Eruptions {
  everyTicks: number;
  /** In the slug's radii. */
  radius: number;
  damageShare: number;
}

/** Slugs whose furrows erupt behind them. */
export function faultLine({ everyTicks, radius, damageShare }: Eruptions): Fire {
  return (world, volley) => {
    const eruption = { ...volley, area: volley.area * radius, damage: volley.damage * damageShare };
    fireSlugs(world, volley, (_, shot) => {
      if (shot.age > 0 && shot.age % everyTicks === 0) explode(world, eruption, shot);
    });
  };
}
