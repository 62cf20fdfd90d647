// A run between two sectors: one is cleared, and the cards that it paid and the route onward are still to be chosen.
import type { WaitingRun } from '../formats/save';
import { IDLE, resumeRun, stepRun } from '../sim';
import { type Content, dealOffers, dealRoutes, type Run, standingOf } from '../sim/read';

type Place = Pick<WaitingRun, 'checkpoint' | 'crossroads'>;

/** Where Continue should bring the run back to. */
export function placeOf(run: Run): Place {
  const { content, options, choice, sector, sectorsCleared } = run;
  if (!choice || sectorsCleared === sector.index) return { checkpoint: run.checkpoint, crossroads: null };
  // The first route stands in for the one to be chosen, so that the checkpoint can be played as it is.
  const [route] = dealRoutes(content, options, sectorsCleared);
  return {
    checkpoint: { ...standingOf(run), options, sector: sectorsCleared, route },
    crossroads: { map: sector.map.id, cards: choice.type === 'route' ? [] : [choice.type, ...run.owed] },
  };
}

export function resumeAt(content: Content, { checkpoint, crossroads }: Place): Run {
  const { sector, options } = checkpoint;
  const isBetweenSectors = options.mode !== 'flood' && sector > 0 && sector < content.sectors.length;
  if (!crossroads || !isBetweenSectors) return resumeRun(content, checkpoint);

  const route = { map: crossroads.map, twist: null, reward: null };
  const run = resumeRun(content, { ...checkpoint, sector: sector - 1, route });
  run.sector.stage = 'cleared';
  run.sectorsCleared = sector;
  run.owed = crossroads.cards.map((type) => (type === 'rare' ? 'rare' : 'level'));
  const type = run.owed.shift();
  run.choice = type
    ? { type, offers: dealOffers(run, type) }
    : { type: 'route', routes: dealRoutes(content, run.options, sector) };
  return run;
}

/** A sector only counts a few seconds after its boss dies. This plays them out at once. */
export function skipCelebration(run: Run): void {
  while (run.sector.stage === 'cleared' && !run.choice && !run.outcome) stepRun(run, { commands: [IDLE] });
}
