// Shells that fly over the front of a crowd and blow its middle outwards.
import type { Point } from '../../math/vector';
import type { ShotBehaviour, Volley, World } from '../../state/world';
import { circle, fanOut, type Fire, launch } from './launch';
import { lob } from './lob';
import { explode } from './throws';

const SHELL_RADIUS = 1.3;
const BOMBLET_RADIUS = 0.8;
const BOMBLET_SECONDS = 0.3;

function bursting(volley: Volley, afterwards?: (at: Point) => void): ShotBehaviour {
  return {
    onEnd(world, { x, y }) {
      explode(world, volley, { x, y });
      afterwards?.({ x, y });
    },
  };
}

function fireShells(world: World, volley: Volley, behaviour: ShotBehaviour): void {
  for (const aim of fanOut(volley)) {
    launch(world, volley, 'mortar', { ...lob(world, volley, aim), radius: SHELL_RADIUS, behaviour });
  }
}

export const shells: Fire = (world, volley) => fireShells(world, volley, bursting(volley));

/** Shells that each scatter a ring of bomblets, with `share` of their damage and area, round their rim. */
export function clusterShells({ bomblets, share }: { bomblets: number; share: number }): Fire {
  return (world, volley) => {
    const bomblet = { ...volley, damage: volley.damage * share, area: volley.area * share };
    const flight = {
      speed: (volley.area + bomblet.area / 2) / BOMBLET_SECONDS,
      seconds: BOMBLET_SECONDS,
      hits: 0,
    };
    const traits = { ...flight, radius: BOMBLET_RADIUS, behaviour: bursting(bomblet) };
    const scatter = (origin: Point): void => {
      for (const direction of circle(world.random.direction(), bomblets)) {
        launch(world, bomblet, 'mortar', { ...traits, origin, direction });
      }
    };
    fireShells(world, volley, bursting(volley, scatter));
  };
}
