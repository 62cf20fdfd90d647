// The two sorts of upgrade. Each hands the same numbers to its card and to the rules, so the two cannot differ.
import type { Family, PlayerEffect, Ref, Stats, Upgrade } from '../../sim/read';

type Heading = Pick<Upgrade, 'id' | 'name' | 'ranks' | 'knack' | 'uses'> & { rare?: boolean };
type Member = Omit<Upgrade, 'family'>;

interface StatPlan<Name extends keyof Stats> extends Heading {
  /** For each rank. */
  stats: Record<Name, number>;
  /** Is given the totals at a rank. */
  text: (totals: Record<Name, number>) => string;
}

export function statUpgrade<Name extends keyof Stats>({
  text,
  rare = false,
  ...plan
}: StatPlan<Name>): Member {
  const totalsAt = (rank: number): Record<Name, number> => {
    const totals = { ...plan.stats };
    for (const name in totals) totals[name] *= rank;
    return totals;
  };
  return { ...plan, rare, describe: (rank) => text(totalsAt(rank)) };
}

interface RulePlan<Numbers> extends Heading, Pick<Upgrade, 'stats'> {
  numbers: (rank: number) => Numbers;
  /** Is also given the upgrade's id, as the cause of any damage that it deals. */
  hook: (numbers: NoInfer<Numbers> & { cause: string }) => Ref<PlayerEffect>;
  text: (numbers: NoInfer<Numbers>) => string;
}

export function ruleUpgrade<Numbers>({
  numbers,
  hook,
  text,
  rare = false,
  ...plan
}: RulePlan<Numbers>): Member {
  return {
    ...plan,
    rare,
    effects: Array.from({ length: plan.ranks }, (_, below) =>
      hook({ ...numbers(below + 1), cause: plan.id }),
    ),
    describe: (rank) => text(numbers(rank)),
  };
}

/** A plain front, for a card to give its size and damage. */
export const SHOCK = { look: 'shock', growth: 14, pace: 120, lean: 0.15, speed: 75 };

interface FamilyPlan {
  entries: readonly Member[];
  /** Each opens to any entry, and is then taken in order. Opening one rules out the other. */
  branches?: readonly (readonly Member[])[];
  /** Follows the last card of either branch. */
  capstone?: Member;
}

/** A capstone waits for the second sector, or a lucky draft would leave the first with no fight in it. */
const CAPSTONE_LEVEL = 11;

function idsOf(members: readonly Member[]): string[] {
  return members.map(({ id }) => id);
}

export function family(name: Family, { entries, branches = [], capstone }: FamilyPlan): Upgrade[] {
  const openers = branches.map(([first]) => first);
  const ends = branches.map((branch) => branch[branch.length - 1]);
  const branched = branches.flatMap((branch) =>
    branch.map((member, place): Member =>
      place === 0
        ? {
            ...member,
            step: 'branch',
            needs: idsOf(entries),
            excludes: idsOf(openers.filter((other) => other !== member)),
          }
        : { ...member, step: 'branch', needs: [branch[place - 1].id] },
    ),
  );
  const crown: Member[] = capstone
    ? [{ ...capstone, step: 'capstone', rare: true, needs: idsOf(ends), fromLevel: CAPSTONE_LEVEL }]
    : [];
  return [...entries, ...branched, ...crown].map((member) => ({ ...member, family: name }));
}
