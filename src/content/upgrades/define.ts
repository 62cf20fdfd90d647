// The two sorts of upgrade. Each hands the same numbers to its card and to the rules, so the two cannot differ.
import type { PlayerEffect, Ref, Stats, Upgrade } from '../../sim/read';

type Heading = Pick<Upgrade, 'id' | 'name' | 'ranks'> & { rare?: boolean };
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

export function family(name: Upgrade['family'], members: readonly Member[]): Upgrade[] {
  return members.map((member) => ({ ...member, family: name }));
}
