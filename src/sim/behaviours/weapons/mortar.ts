// Shells that fly over the front of a crowd and blow its middle outwards.
import { behaviour } from '../../state/behaviour';
import type { Volley, WeaponBehaviour } from '../../state/weapons';
import type { World } from '../../state/world';
import { circle, fanOut, launch, weaker } from './launch';
import { lob } from './lob';
import { explode } from './throws';

const SHELL_RADIUS = 1.3;
const BOMBLET_RADIUS = 0.8;
const BOMBLET_SECONDS = 0.3;

function fireShells(world: World, volley: Volley): void {
  for (const aim of fanOut(world, volley))
    launch(world, volley, 'mortar', { ...lob(world, volley, aim), radius: SHELL_RADIUS });
}

export const shells = behaviour('shells', (): WeaponBehaviour => ({
  fire: fireShells,
  overRocks: true,
  onEnd: (world, shell) => explode(world, shell.volley, shell),
}));

const BOMBLETS = shells();

/** Shells that each scatter a ring of bomblets, with `share` of their damage and area, round their rim. */
export const clusterShells = behaviour(
  'clusterShells',
  ({ bomblets, share }: { bomblets: number; share: number }): WeaponBehaviour => ({
    fire: fireShells,
    overRocks: true,
    onEnd(world, shell) {
      explode(world, shell.volley, shell);
      const bomblet = weaker(shell.volley, share, share);
      const speed = (shell.volley.area + bomblet.area / 2) / BOMBLET_SECONDS;
      const traits = {
        speed,
        seconds: BOMBLET_SECONDS,
        hits: 0,
        radius: BOMBLET_RADIUS,
        behaviour: BOMBLETS,
      };
      for (const direction of circle(world.random.direction(), bomblets)) {
        launch(world, bomblet, 'mortar', { ...traits, origin: shell, direction });
      }
    },
  }),
);
