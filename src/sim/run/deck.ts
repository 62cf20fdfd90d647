// The cards that a pilot could be dealt now, and how likely each is.
import { byId, type Family, type Upgrade } from '../state/content';
import type { Offer, Run } from '../state/run';
import type { Build, Player } from '../state/world';
import { Stream, streamOf } from './streams';

/** The pilot's level at which each weapon slot opens, and the level at which a weapon comes into it. */
const SLOTS = [
  { opens: 1, level: 1 },
  { opens: 1, level: 1 },
  { opens: 5, level: 1 },
  { opens: 11, level: 3 },
];
const LEVELS_PER_CARD = 2;

/** How likely each sort of card is. What the pilot has begun comes up more, so that builds come together. */
const WEIGHT = {
  heldWeapon: 7,
  newWeapon: 2.5,
  heldUpgrade: 1.5,
  entry: 1,
  rareEntry: 0.3,
  branch: 4,
  capstone: 12,
  evolutionKey: 4,
};
/** A run's deck has this many of each family's common entry cards, and the rest only of the one that a build commits to. */
const ENTRIES_IN_DECK = 2;
const RANKS_TO_COMMIT = 3;

export interface Candidate {
  offer: Offer;
  weight: number;
  /** Whether it is fit for a rare hand. */
  rare: boolean;
  /** An upgrade's. */
  family?: Family;
}

function weaponCandidates({ content, options, level: pilotLevel }: Run, build: Build): Candidate[] {
  const slot = SLOTS.at(build.weapons.length);
  return content.weapons.flatMap(({ id, levels, evolution }): Candidate[] => {
    const level = build.weapons.find((held) => held.id === id)?.level ?? 0;
    if (level === levels.length && build.upgrades[evolution.needs] > 0) {
      return [{ offer: { type: 'evolution', id, rank: level + 1 }, weight: WEIGHT.heldWeapon, rare: true }];
    }
    const hasRoom = slot && pilotLevel >= slot.opens && options.weapons.includes(id);
    const rank = level > 0 ? Math.min(levels.length, level + LEVELS_PER_CARD) : hasRoom ? slot.level : 0;
    const weight = level > 0 ? WEIGHT.heldWeapon : WEIGHT.newWeapon;
    return rank > level ? [{ offer: { type: 'weapon', id, rank, from: level }, weight, rare: false }] : [];
  });
}

/** How many ranks a build holds in a family. */
export function ranksIn({ content }: Run, build: Build, family: Family): number {
  return content.upgrades.reduce(
    (sum, card) => sum + (card.family === family ? (build.upgrades[card.id] ?? 0) : 0),
    0,
  );
}

function familiesOf({ content }: Run): Family[] {
  return [...new Set(content.upgrades.map(({ family }) => family))];
}

/** The families that lead somewhere. */
function waysToWin({ content }: Run): Family[] {
  return content.upgrades.filter(({ step }) => step === 'capstone').map(({ family }) => family);
}

/** The way to win of which a build holds the most, if it holds any. Ties go to the first listed. */
export function leadingFamily(run: Run, build: Build): Family | undefined {
  const held = waysToWin(run).filter((family) => ranksIn(run, build, family) > 0);
  return held.sort((one, other) => ranksIn(run, build, other) - ranksIn(run, build, one)).at(0);
}

function isCommitted(run: Run, build: Build): boolean {
  return waysToWin(run).some((family) => ranksIn(run, build, family) >= RANKS_TO_COMMIT);
}

/** Until a build is committed to one, the families take turns to be shown, so that none is out of reach by bad luck. */
export function guestFamily(run: Run, { build, seat }: Player): Family | undefined {
  if (isCommitted(run, build)) return undefined;
  const branching = waysToWin(run);
  const handsLeft = run.owed.filter((hand) => hand.type === 'level' && hand.seat === seat).length;
  const first = streamOf(run.options, 0, Stream.Deck).below(branching.length);
  return branching.at((first + run.level - handsLeft) % branching.length);
}

/** The common entry cards that the seed leaves out of this run, which is what makes one run unlike the next. */
function leftOut(run: Run): Upgrade[] {
  const random = streamOf(run.options, 0, Stream.Deck);
  return familiesOf(run).flatMap((name) => {
    const entries = run.content.upgrades.filter(
      ({ family, step, rare }) => family === name && !step && !rare,
    );
    for (let kept = 0; kept < ENTRIES_IN_DECK; kept++) entries.splice(random.below(entries.length), 1);
    return entries;
  });
}

function isOpenTo(
  { level }: Run,
  { upgrades }: Build,
  { needs, excludes = [], fromLevel = 1 }: Upgrade,
): boolean {
  const isHeld = (id: string): boolean => upgrades[id] > 0;
  return level >= fromLevel && (needs?.some(isHeld) ?? true) && !excludes.some(isHeld);
}

function upgradeCandidates(run: Run, build: Build): Candidate[] {
  const { content } = run;
  const keys = build.weapons
    .filter(({ level }) => level > 1)
    .map(({ id }) => byId(content.weapons, id).evolution.needs);
  const opened = isCommitted(run, build) ? leadingFamily(run, build) : undefined;
  const missing = leftOut(run).filter(({ family }) => family !== opened);

  const weightOf = (upgrade: Upgrade): number => {
    const { id, rare, step } = upgrade;
    if (build.upgrades[id] > 0) return WEIGHT.heldUpgrade;
    if (keys.includes(id)) return WEIGHT.evolutionKey;
    if (missing.includes(upgrade) || !isOpenTo(run, build, upgrade)) return 0;
    return WEIGHT[step ?? (rare ? 'rareEntry' : 'entry')];
  };
  return content.upgrades.flatMap((upgrade): Candidate[] => {
    const { id, ranks, family, step } = upgrade;
    const rank = (build.upgrades[id] ?? 0) + 1;
    const weight = rank > ranks ? 0 : weightOf(upgrade);
    const rare = upgrade.rare || step !== undefined;
    return weight > 0 ? [{ offer: { type: 'upgrade', id, rank }, weight, rare, family }] : [];
  });
}

export function deckFor(run: Run, build: Build): Candidate[] {
  return [...weaponCandidates(run, build), ...upgradeCandidates(run, build)];
}
