// How numbers and ids read on screen.
import { type Content, type MapDefinition, TICKS_PER_SECOND } from '../sim/read';

export { percent } from '../content/wording';

export function whole(value: number): string {
  return Math.floor(value).toLocaleString('en');
}

/** A payment. Without its sign, "Kills 5" would read as a count. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${whole(Math.abs(value))}`;
}

export function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A Daily's seed is its date, unless the address gave another. */
export function dateOfSeed(seed: number): string {
  const date = new Date(String(seed).replace(/^(\d{4})(\d\d)(\d\d)$|.*/, '$1-$2-$3T00:00Z'));
  if (Number.isNaN(date.getTime())) return `Seed ${seed}`;
  return date.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

/** The name of anything that has an id. One from another version's save is spelt out from the id. */
export function nameOf(content: Content, id: string): string {
  const { ships, troops, swarm, bosses, structures, weapons, upgrades, keystones, rewards, twists, curses } =
    content;
  const evolutions = weapons.map(({ evolution }) => evolution);
  const tables = [
    ships,
    troops,
    swarm,
    bosses,
    structures,
    weapons,
    evolutions,
    upgrades,
    keystones,
    rewards,
    twists,
    curses,
  ];
  const named = tables.flat().find((entry) => entry.id === id);
  return named?.name ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

/** Causes of damage that are in no table, or whose entry there would mislead. */
export const CAUSE_NAMES: ReadonlyMap<string, string> = new Map([
  ['slam', 'Slams'],
  ['throw', 'Throws'],
  ['dash', 'Dash slams'],
  ['pod', 'Pod landings'],
  ['charge', 'Troop charges'],
  ['recoil', 'Recoil slams'],
  ['pit', 'Pits'],
  ['weight', 'Weight of the crowd'],
  ['surge', 'Wave'],
  ['breaker', 'Breaker'],
  ['gate', 'Gate'],
  ['script', 'Scenario script'],
  ['shock-ring', 'Shock rings'],
  ['anvil', 'Ramming'],
  ['core', 'Core blasts'],
]);

export function nameOfCause(content: Content, cause: string): string {
  return CAUSE_NAMES.get(cause) ?? nameOf(content, cause);
}

export function mapOf(content: Content, id: string): MapDefinition | undefined {
  return [...content.sectors, content.flood].flatMap(({ maps }) => maps).find((map) => map.id === id);
}
