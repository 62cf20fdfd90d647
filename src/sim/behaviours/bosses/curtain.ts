import { rotate } from '../../math/trigonometry';
import { behaviour } from '../../state/behaviour';
import { face } from '../../state/body';
import { telegraph } from '../../systems/combat/telegraphs';
import { anglesAbout, fireVolley, type Gun, takeAim } from '../enemies/gunfire';
import type { Attack, Timing } from '../enemies/routine';

interface Curtain extends Timing, Gun {
  /** The shots in each of its two wings, and the radians between them. */
  count: number;
  step: number;
  /** The radians between the wings, and how far to one side of the quarry that door opens. */
  door: number;
  offset: number;
}

/** A wall of shots too close to slip between, with one door in it. Find the door, or dash. */
export const curtain = behaviour('curtain', (order: Curtain): Attack => {
  const { count, step, door, offset, reach } = order;
  const width = (count - 1) * step;
  const wings = [-1, 1].map((side) => (side * (door + width)) / 2);
  return {
    ...order,
    actSeconds: 0,
    warn(turn, ticks) {
      const { world, actor, index } = turn;
      actor.aim = rotate(takeAim(turn), world.random.pick([-offset, offset]));
      face(world, index, actor.aim);
      for (const wing of wings)
        telegraph(world, index, { shape: 'cone', direction: rotate(actor.aim, wing), reach, width, ticks });
    },
    act(turn) {
      fireVolley(
        turn,
        order,
        wings.flatMap((wing) => anglesAbout(wing, count, step)),
      );
    },
  };
});
