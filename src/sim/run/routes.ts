// Deals the ways into each sector. They follow from the seed, so a run need not remember where it has been.
import type { Content } from '../state/content';
import type { Route, Run, RunOptions } from '../state/run';
import { paysAPrice } from './keystones';
import { plansOf } from './plans';
import { Stream, streamOf } from './streams';

const ROUTES = 2;

/** One deck serves the whole run, so that no objective comes twice. */
function objectiveDeck(content: Content, options: RunOptions): string[] {
  const [{ objectives }] = plansOf(content, options);
  const deck = streamOf(options, 0, Stream.Objectives).shuffled(objectives.map(({ id }) => id));
  const { opening = objectives[0].id } = options;
  return [...deck.filter((id) => id === opening), ...deck.filter((id) => id !== opening)];
}

/** The first sector has one route, with no twist, and the starting choice for its reward. Each later one has two that share nothing. */
export function dealRoutes(content: Content, options: RunOptions, sector: number, canWaive = false): Route[] {
  const random = streamOf(options, sector, Stream.Routes);
  const deal = (table: readonly { id: string }[]): string[] => random.shuffled(table.map(({ id }) => id));
  const plan = plansOf(content, options)[sector];
  const [maps, bosses] = [deal(plan.maps), deal(plan.bosses)];
  const [opening, ...objectives] = objectiveDeck(content, options);
  if (sector === 0)
    return [{ map: maps[0], objective: opening, boss: bosses[0], twist: null, reward: options.kit ?? null }];

  const twists = deal(content.twists).filter((id) => !options.twists.includes(id));
  const rewards = deal(content.rewards.filter(({ offRoute, waives }) => !offRoute && (canWaive || !waives)));
  return maps.slice(0, ROUTES).map((map, order) => ({
    map,
    objective: objectives[(sector - 1) * ROUTES + order],
    boss: bosses[order],
    twist: twists[order] ?? null,
    reward: rewards[order] ?? null,
  }));
}

/** The ways on from a cleared sector. */
export function routesOnward({ content, options, sectorsCleared, world }: Run): Route[] {
  const canWaive = world.players.some(({ build }) => paysAPrice(content, build));
  return dealRoutes(content, options, sectorsCleared, canWaive);
}
