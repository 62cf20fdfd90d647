// A boss that is a pilot. Its tactics are a boss's routine that does nothing but fill in a `Command`, which its
// ship, grip and army then carry out.
import { actorOf, isOpen } from '../../../state/actors';
import { behaviour, behaviourOf, type Ref } from '../../../state/behaviour';
import { IDLE } from '../../../state/input';
import type { BlowAct, DeathAct, Mind, WeakSpot } from '../../../state/kinds';
import { rivalOf } from '../../../state/rivals';
import { guard, type Shares, temper } from '../guard';
import { commandLine, disband, dropSquads, type RivalArmy } from './army';
import { cockpitOf } from './controls';
import { type Craft, fly } from './flight';
import { letGo, type RivalGrip, workGrip } from './grip';

interface Piloted {
  craft: Craft;
  grip: RivalGrip;
  army: RivalArmy;
  tactics: Ref<Mind>;
}

export const piloted = behaviour('piloted', (order: Piloted): Mind => (world, actor, index) => {
  const flying = { world, actor, index, rival: cockpitOf(actor) };
  flying.rival.command = { ...IDLE };
  behaviourOf(order.tactics)(world, actor, index);
  fly(flying, order.craft);
  workGrip(flying, order.grip);
  commandLine(flying, order.army);
  dropSquads(flying, order.army);
});

/** Like a player's ship, it cannot be hurt in a dash. */
export const elusive = behaviour('elusive', ({ shut, open }: { shut: Shares; open: Shares }): BlowAct =>
  guard((world, actor, blow) => {
    if (rivalOf(actor)?.dashTicks) blow.damage = 0;
    else temper(blow, isOpen(world, actor) ? open : shut);
  }),
);

export const itsBall = behaviour('itsBall', (): WeakSpot => (_, actor) => rivalOf(actor)?.ball ?? null);

export const standsDown = behaviour('standsDown', (): DeathAct => (world, index) => {
  const rival = rivalOf(actorOf(world, index));
  if (!rival) return;
  letGo(world, rival);
  disband(world, rival);
});
