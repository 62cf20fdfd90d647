// Each ship's challenges: one that its signature is made for, one that asks for another way to play, and a win.

/** What is counted within one run. A save holds these names. */
export type ShipMeasure =
  | 'score'
  | 'sectors'
  | 'wins'
  | 'curses'
  | 'throw'
  | `${'throw' | 'charge' | 'dash' | 'pod' | 'pit' | 'ram' | 'troop'}Kills`
  | `${'oneWeapon' | 'noSquad' | 'noThrow'}Sectors`;

/** `#` in a task stands for the goal. */
type Challenge = readonly [id: string, name: string, task: string, measure: ShipMeasure, goal: number];

const PAY = [50, 80, 100];

const BY_SHIP: Readonly<Record<string, readonly Challenge[]>> = {
  vanguard: [
    ['hammer-and-tongs', 'Hammer and Tongs', 'Destroy # with charges in one run', 'chargeKills', 600],
    ['purist', 'Purist', 'Clear a sector with one weapon', 'oneWeaponSectors', 1],
    ['vanguard-victory', 'Spearhead', 'Win a run', 'wins', 1],
  ],
  wisp: [
    ['juggler', 'Juggler', 'Destroy # with throws in one run', 'throwKills', 5000],
    ['will-o-the-wisp', 'Will-o’-the-Wisp', 'Destroy # with dashes in one run', 'dashKills', 600],
    ['wisp-victory', 'Featherweight', 'Win a run', 'wins', 1],
  ],
  anvil: [
    ['landslide', 'Landslide', 'Destroy # with one throw', 'throw', 250],
    ['battering-ram', 'Battering Ram', 'Destroy # by ramming in one run', 'ramKills', 400],
    ['anvil-victory', 'Heavyweight', 'Win a run', 'wins', 1],
  ],
  shepherd: [
    ['good-shepherd', 'Good Shepherd', 'Let your troops destroy # in one run', 'troopKills', 2000],
    ['hands-off', 'Hands Off', 'Clear a sector with no kill by a throw', 'noThrowSectors', 1],
    ['shepherd-victory', 'Flock Leader', 'Win a run', 'wins', 1],
  ],
  heron: [
    ['spearfisher', 'Spearfisher', 'Send # into pits in one run', 'pitKills', 300],
    ['lone-wader', 'Lone Wader', 'Clear a sector without dropping a squad', 'noSquadSectors', 1],
    ['heron-victory', 'Long Shot', 'Win a run', 'wins', 1],
  ],
  warden: [
    ['stampede', 'Stampede', 'Destroy # with charges in one run', 'chargeKills', 2500],
    ['hard-landing', 'Hard Landing', 'Destroy # with pods in one run', 'podKills', 800],
    ['warden-victory', 'Keeper', 'Win a run', 'wins', 1],
  ],
};

export const CHALLENGES = Object.entries(BY_SHIP).flatMap(([ship, challenges]) =>
  challenges.map(([id, name, task, measure, goal], order) => ({
    id,
    name,
    task,
    measure: { ship, of: measure },
    goal,
    pays: PAY[order],
  })),
);
