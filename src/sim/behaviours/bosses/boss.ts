import { behaviour, behaviourOf, type Ref } from '../../state/behaviour';
import { healthShare, subjectOf } from '../../state/body';
import type { Mind } from '../../state/kinds';
import { ticksIn } from '../../time';
import {
  Beat,
  begin,
  canBegin,
  carryOn,
  withQuarry,
  type Attack,
  type Gait,
  type Turn,
} from '../enemies/routine';
import { stalk } from './stalk';
import { isOutOfPatience, beginWarp, noteHindrance, carryOnWarp } from './warp';

type Routine = readonly Ref<Attack>[];

export interface Boss {
  /** How far from the quarry it likes to fight. */
  standOff: number;
  /** How it moves between attacks, if it does not simply stalk. */
  gait?: Ref<Gait>;
  /** Runs first on every tick, whatever else it is doing. */
  upkeep?: Ref<Gait>;
  /** What it does, over and over, from full health and then from 75, 50 and 25%. */
  phases: readonly [Routine, Routine, Routine, Routine];
}

const ENTRANCE_TICKS = ticksIn(1.5);

function raisePhase({ world, actor, index }: Turn, phases: number): void {
  const due = Math.min(phases - 1, Math.floor((1 - healthShare(world, index)) * phases));
  while (actor.phase < due)
    world.raised.push({ type: 'bossPhase', ...subjectOf(world, index), phase: ++actor.phase });
}

/** A boss finishes the attack it is making, and opens each new phase with that phase's first. */
export const boss = behaviour('boss', ({ standOff, gait, upkeep, phases }: Boss): Mind => {
  // `actor.count` is a place in this list.
  const steps = phases.flatMap((attacks, phase) =>
    attacks.map((attack) => ({ attack: behaviourOf(attack), phase })),
  );

  function rest(turn: Turn): void {
    const { actor } = turn;
    if (steps[actor.count]?.phase !== actor.phase)
      actor.count = steps.findIndex((step) => step.phase === actor.phase);
    const { attack } = steps[actor.count];
    if (isOutOfPatience(turn)) beginWarp(turn, standOff);
    else if (actor.timer === 0 && actor.age >= ENTRANCE_TICKS && canBegin(turn, attack)) begin(turn, attack);
    else if (gait) behaviourOf(gait)(turn);
    else stalk(turn, standOff);
  }

  return withQuarry((turn) => {
    const { world, actor, index } = turn;
    raisePhase(turn, phases.length);
    if (upkeep) behaviourOf(upkeep)(turn);
    noteHindrance(turn, standOff);
    if (actor.beat === Beat.Warping) carryOnWarp(turn);
    else if (actor.beat !== Beat.Resting) {
      if (carryOn(turn, steps[actor.count].attack)) actor.count++;
    } else if (world.bodies.stagger[index] === 0) rest(turn);
  });
});
