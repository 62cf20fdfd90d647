// Summaries are written from the numbers, so that they cannot drift from them.
import { deathBlasts, gusts, shelling } from '../sim/behaviours/effects/twists';
import type { Content, FieldEffect, Ref, Stats, Twist } from '../sim/read';
import { percent } from './wording';

function statTwist<Changes extends Partial<Stats>>(
  id: string,
  name: string,
  stats: Changes,
  describe: (stats: Changes) => string,
): Twist {
  return { id, name, summary: describe(stats), stats };
}

/** The twist's id is the cause of whatever its hook does. */
function hookTwist<Numbers>(
  id: string,
  name: string,
  hook: (order: NoInfer<Numbers> & { cause: string }) => Ref<FieldEffect>,
  numbers: Numbers,
  describe: (numbers: Numbers) => string,
): Twist {
  return { id, name, summary: describe(numbers), effects: [hook({ ...numbers, cause: id })] };
}

export const TWISTS: readonly Twist[] = [
  statTwist(
    'flood-tide',
    'Flood tide',
    { spawnRate: 0.5, swarmHealth: -0.25 },
    ({ spawnRate, swarmHealth }) =>
      `${percent(spawnRate)} more swarm, with ${percent(-swarmHealth)} less health.`,
  ),
  statTwist(
    'featherweight',
    'Featherweight',
    { swarmMass: -0.4, swarmSpeed: 0.25, slamDamage: 0.5 },
    ({ swarmMass, swarmSpeed, slamDamage }) =>
      `The swarm is ${percent(swarmSpeed)} faster but ${percent(-swarmMass)} lighter, and slams deal ${percent(slamDamage)} more.`,
  ),
  statTwist(
    'big-game',
    'Big game',
    { eliteChance: 0.03, spawnRate: -0.25 },
    ({ eliteChance, spawnRate }) =>
      `${percent(-spawnRate)} less swarm, but an extra ${percent(eliteChance)} of it is elite.`,
  ),
  statTwist(
    'glass-cannon',
    'Glass cannon',
    { damage: 0.4, damageTaken: 0.5 },
    ({ damage, damageTaken }) =>
      `Your weapons deal ${percent(damage)} more. Your hull takes ${percent(damageTaken)} more.`,
  ),
  statTwist(
    'hot-loads',
    'Hot loads',
    { knockback: 0.6, recoil: 1 },
    ({ knockback, recoil }) =>
      `Your weapons have ${percent(knockback)} more knockback and ${percent(recoil)} more recoil.`,
  ),
  statTwist(
    'arms-race',
    'Arms race',
    { supply: 0.6, enemyIncome: 0.6 },
    ({ supply, enemyIncome }) =>
      `You gain ${percent(supply)} more supply, and their commander ${percent(enemyIncome)} more.`,
  ),
  hookTwist(
    'meteor-shower',
    'Meteor shower',
    shelling,
    {
      everySeconds: 2.5,
      scatter: 55,
      leads: false,
      warnSeconds: 1.5,
      radius: 14,
      damage: 18,
      enemyDamage: 45,
      shove: 30,
    },
    ({ everySeconds, damage, enemyDamage }) =>
      `A meteor falls near you every ${everySeconds} s: up to ${damage} damage to your side, ${enemyDamage} to theirs.`,
  ),
  hookTwist(
    'powder-keg',
    'Powder keg',
    deathBlasts,
    { every: 20, elitesOnly: false, warnSeconds: 1, radius: 11, damage: 14, enemyDamage: 30, shove: 30 },
    ({ every, damage, enemyDamage }) =>
      `One swarm kill in ${every} explodes: up to ${damage} damage to your side, ${enemyDamage} to theirs.`,
  ),
  hookTwist(
    'solar-wind',
    'Solar wind',
    gusts,
    { everySeconds: 9, warnSeconds: 1.5, length: 240, width: 44, shove: 50 },
    ({ everySeconds }) => `Every ${everySeconds} s a gust throws everything in a marked strip, you included.`,
  ),
];

/** A larger swarm alone would only be more to throw, and more levels. */
export const CURSE_RANK: Content['curseRank'] = { stats: { spawnRate: 0.1, enemyDamage: 0.08 } };

export const CURSES: readonly Twist[] = [
  statTwist(
    'bad-blood',
    'Bad blood',
    { eliteChance: 0.02 },
    ({ eliteChance }) => `An extra ${percent(eliteChance)} of the swarm is elite.`,
  ),
  statTwist(
    'war-chest',
    'War chest',
    { enemyIncome: 0.3, enemyTroopHealth: 0.15 },
    ({ enemyIncome, enemyTroopHealth }) =>
      `Their commander has ${percent(enemyIncome)} more supply, and their troops ${percent(enemyTroopHealth)} more health.`,
  ),
  hookTwist(
    'spite',
    'Spite',
    deathBlasts,
    {
      every: 1,
      elitesOnly: true,
      warnSeconds: 1.2,
      radius: 14,
      damage: 17,
      enemyDamage: 0,
      shove: 16,
    },
    ({ warnSeconds, damage }) =>
      `Elites explode ${warnSeconds} s after they die, for up to ${damage} damage to your side.`,
  ),
  statTwist(
    'frenzy',
    'Frenzy',
    { swarmSpeed: 0.2, bossHealth: 0.25 },
    ({ swarmSpeed, bossHealth }) =>
      `The swarm is ${percent(swarmSpeed)} faster, and bosses have ${percent(bossHealth)} more health.`,
  ),
  hookTwist(
    'long-guns',
    'Long guns',
    shelling,
    {
      everySeconds: 8,
      scatter: 4,
      leads: true,
      warnSeconds: 1.2,
      radius: 10,
      damage: 20,
      enemyDamage: 0,
      shove: 16,
    },
    ({ everySeconds, damage }) =>
      `Every ${everySeconds} s a shell falls where you are heading, for up to ${damage} damage.`,
  ),
];
