// A run between two sectors: one is cleared, and the cards that it paid and the route onward are still to be chosen.
import type { Content } from '../state/content';
import type { Checkpoint, Run } from '../state/run';
import { putNextChoice } from './choices';
import { plansOf } from './plans';
import { routesOnward } from './routes';
import { stepRun } from './run';
import { resumeRun, standingOf } from './start';

/** The facts from which a run can be taken up again. */
export interface Waypoint {
  checkpoint: Checkpoint;
  /** The map that was cleared, the hands that are owed, and with two pilots whose each is. */
  crossroads?: { map: string; cards: string[]; seats?: number[] } | null;
}

export function waypointOf(run: Run): Waypoint {
  const { options, choice, sector, sectorsCleared } = run;
  if (!choice || sectorsCleared === sector.index) return { checkpoint: run.checkpoint, crossroads: null };
  // The first route stands in for the one to be chosen, so that the checkpoint can be played as it is.
  const [route] = routesOnward(run);
  const hands = choice.type === 'route' ? [] : [choice, ...run.owed];
  const cards = hands.map(({ type, keystones }) => (keystones ? 'keystone' : type));
  const seats = hands.map(({ seat }) => seat);
  return {
    checkpoint: { ...standingOf(run), options, sector: sectorsCleared, route },
    crossroads: { map: sector.map.id, cards, ...(options.secondShip && { seats }) },
  };
}

export function resumeAt(content: Content, { checkpoint, crossroads }: Waypoint): Run {
  const { sector, options } = checkpoint;
  if (!crossroads || sector < 1 || sector >= plansOf(content, options).length)
    return resumeRun(content, checkpoint);

  const route = { map: crossroads.map, twist: null, reward: null };
  const run = resumeRun(content, { ...checkpoint, sector: sector - 1, route });
  run.sector.stage = 'cleared';
  run.sectorsCleared = sector;
  for (const [order, card] of crossroads.cards.entries()) {
    const seat = Math.min(crossroads.seats?.[order] ?? 0, run.world.players.length - 1);
    if (card === 'keystone') run.owed.push({ type: 'rare', seat, keystones: true });
    else run.owed.push({ type: card === 'rare' ? 'rare' : 'level', seat });
  }
  putNextChoice(run);
  return run;
}

/** A sector only counts a few seconds after its boss dies. This plays them out at once. */
export function skipCelebration(run: Run): void {
  while (run.sector.stage === 'cleared' && !run.choice && !run.outcome) stepRun(run, { commands: [] });
}
