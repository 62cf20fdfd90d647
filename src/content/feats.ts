// Feats, and what they unlock. Whatever no feat unlocks is there from the start.
import type { Bests, Totals } from '../formats/saveShape';
import { CHALLENGES, type ShipMeasure } from './challenges';

export interface Unlock {
  table: 'ships' | 'troops' | 'weapons';
  id: string;
}

export interface Feat {
  id: string;
  name: string;
  /** What to do, with its real number. */
  summary: string;
  /** Counted over all runs, or within the best one, or within one ship's best. */
  measure: { total: keyof Totals } | { best: keyof Bests } | { ship: string; of: ShipMeasure };
  goal: number;
  unlocks: Unlock | null;
  salvage: number;
}

type FeatPlan = Omit<Feat, 'summary' | 'unlocks' | 'salvage'> & { task: string; pays: Unlock | number };

/** `#` in a task stands for the goal. */
const PLANS: readonly FeatPlan[] = [
  // Three feats count runs, won or lost, so that every player's first runs each bring something new.
  {
    id: 'first-sortie',
    name: 'First Sortie',
    task: 'Fly a run',
    measure: { total: 'runs' },
    goal: 1,
    pays: { table: 'weapons', id: 'gravity-well' },
  },
  {
    id: 'back-for-more',
    name: 'Back for More',
    task: 'Fly # runs',
    measure: { total: 'runs' },
    goal: 2,
    pays: { table: 'ships', id: 'wisp' },
  },
  {
    id: 'old-hand',
    name: 'Old Hand',
    task: 'Fly # runs',
    measure: { total: 'runs' },
    goal: 3,
    pays: { table: 'weapons', id: 'flail' },
  },
  {
    id: 'sapper',
    name: 'Sapper',
    task: 'Reach # milestones',
    measure: { total: 'pylons' },
    goal: 3,
    pays: { table: 'troops', id: 'siege' },
  },
  {
    id: 'breakthrough',
    name: 'Breakthrough',
    task: 'Clear # sectors',
    measure: { total: 'sectors' },
    goal: 3,
    pays: { table: 'troops', id: 'ram' },
  },
  {
    id: 'exterminator',
    name: 'Exterminator',
    task: 'Destroy # enemies',
    measure: { total: 'kills' },
    goal: 8000,
    pays: { table: 'weapons', id: 'mines' },
  },
  {
    id: 'wrecking-crew',
    name: 'Wrecking Crew',
    task: 'Destroy # enemies with slams',
    measure: { total: 'slamKills' },
    goal: 1500,
    pays: { table: 'ships', id: 'anvil' },
  },
  {
    id: 'quartermaster',
    name: 'Quartermaster',
    task: 'Drop # squads',
    measure: { total: 'squads' },
    goal: 100,
    pays: { table: 'ships', id: 'shepherd' },
  },
  {
    id: 'strike',
    name: 'Strike',
    task: 'Destroy # enemies with one throw',
    measure: { best: 'throw' },
    goal: 100,
    pays: { table: 'ships', id: 'heron' },
  },
  {
    id: 'drill-sergeant',
    name: 'Drill Sergeant',
    task: 'Destroy # enemies with charges in one run',
    measure: { best: 'chargeKills' },
    goal: 300,
    pays: { table: 'ships', id: 'warden' },
  },
  {
    id: 'chain-reaction',
    name: 'Chain Reaction',
    task: 'Reach a ×# multiplier',
    measure: { best: 'multiplier' },
    goal: 7,
    pays: 80,
  },
  {
    id: 'deep-strike',
    name: 'Deep Strike',
    task: 'Clear # sectors in one run',
    measure: { best: 'sectors' },
    goal: 2,
    pays: 60,
  },
  {
    id: 'evolved',
    name: 'Evolved',
    task: 'Evolve a weapon',
    measure: { best: 'evolutions' },
    goal: 1,
    pays: 60,
  },
  {
    id: 'fully-loaded',
    name: 'Fully Loaded',
    task: 'Reach level #',
    measure: { best: 'level' },
    goal: 20,
    pays: 80,
  },
  {
    id: 'line-breaker',
    name: 'Line Breaker',
    task: 'Win a run',
    measure: { total: 'wins' },
    goal: 1,
    pays: 120,
  },
  {
    id: 'breakwater',
    name: 'Breakwater',
    task: 'Hold the Flood for # seconds',
    measure: { best: 'floodSeconds' },
    goal: 300,
    pays: 100,
  },
  { id: 'hexed', name: 'Hexed', task: 'Win at curse 2', measure: { best: 'curses' }, goal: 3, pays: 200 },
  {
    id: 'unbroken',
    name: 'Unbroken',
    task: 'Win at curse 5',
    measure: { best: 'curses' },
    goal: 6,
    pays: 400,
  },
  ...CHALLENGES,
];

export const FEATS: readonly Feat[] = PLANS.map(({ task, pays, ...feat }) => ({
  ...feat,
  summary: `${task.replace('#', feat.goal.toLocaleString('en'))}.`,
  unlocks: typeof pays === 'number' ? null : pays,
  salvage: typeof pays === 'number' ? pays : 0,
}));

/** The ship whose challenge a feat is, or null. */
export function shipOf({ measure }: Feat): string | null {
  return 'ship' in measure ? measure.ship : null;
}
