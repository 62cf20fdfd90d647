import { behaviourOf } from './state/behaviour';
import { forEffectsOf } from './state/effects';
import type { GameEvent } from './state/events';
import { IDLE, quantise, type Command } from './state/input';
import type { World } from './state/world';
import { bite, crushFixedSnipers } from './systems/combat/bites';
import { bowlOver } from './systems/combat/charges';
import { removeTheDead } from './systems/combat/death';
import { collectOrbs } from './systems/combat/orbs';
import { collideShots, moveShots } from './systems/combat/shots';
import { resolveSlams } from './systems/combat/slams';
import { updateTelegraphs } from './systems/combat/telegraphs';
import { controlLanes } from './systems/lanes/controller';
import { troopsAttack } from './systems/lanes/fighting';
import { moveFronts } from './systems/lanes/fronts';
import { commandTroops } from './systems/lanes/rally';
import { pilotShip } from './systems/pilots/flight';
import { workGrip } from './systems/pilots/grip';
import { heave } from './systems/pilots/heave';
import { countThrows } from './systems/pilots/throw';
import { fireShipWeapons } from './systems/pilots/weapons';
import { settle } from './systems/settle';
import { surveyFeatures } from './systems/standing';
import { runActors } from './systems/swarm/actors';
import { hunt } from './systems/swarm/hunt';

/** What runs a world from outside: a sector's waves and score, or a scenario's script. */
export interface Director {
  before?: () => void;
  hear?: (event: GameEvent) => void;
  after?: () => void;
}

export type Phase =
  'direct' | 'decide' | 'fire' | 'integrate' | 'separate' | 'collide' | 'damage' | 'clean up';

/** Bodies drift out of cell order slowly, so sorting them this often is enough. */
export const SORT_INTERVAL_TICKS = 64;

/**
 * Advances a world by one tick. This is the only place that lists the order. A force raised after
 * integration acts in the next tick. `finished` hears of each phase as it ends, for profiling.
 */
export function step(
  world: World,
  rawCommands: readonly Readonly<Command>[],
  director: Director = {},
  finished?: (phase: Phase) => void,
): void {
  const commands = world.players.map(({ seat }) => quantise(rawCommands[seat] ?? IDLE));
  world.tick++;
  world.events = [];

  world.physics.space.renewAllowance();
  moveFronts(world);
  surveyFeatures(world);
  director.before?.();
  finished?.('direct');

  for (const player of world.players)
    forEffectsOf(world, player, (effect, self) => effect.command?.(world, commands[player.seat], self));
  for (const player of world.players) pilotShip(world, player, commands[player.seat]);
  for (const player of world.players) workGrip(world, player, commands[player.seat]);
  for (const player of world.players) commandTroops(world, player, commands[player.seat].rally);
  controlLanes(world);
  hunt(world);
  runActors(world);
  heave(world);
  for (const running of world.effects) behaviourOf(running.ref).tick?.(world, running);
  finished?.('decide');

  for (const player of world.players) fireShipWeapons(world, player, commands[player.seat]);
  troopsAttack(world);
  bowlOver(world);
  finished?.('fire');

  world.physics.integrate();
  moveShots(world);
  finished?.('integrate');

  world.physics.separate(world.tick);
  finished?.('separate');

  collideShots(world);
  bite(world);
  crushFixedSnipers(world);
  resolveSlams(world);
  finished?.('collide');

  collectOrbs(world);
  settle(world, director.hear);
  countThrows(world);
  director.after?.();
  settle(world, director.hear);
  finished?.('damage');

  removeTheDead(world);
  updateTelegraphs(world);
  if (world.tick % SORT_INTERVAL_TICKS === 0) world.physics.space.sortBodies();

  finished?.('clean up');
}
