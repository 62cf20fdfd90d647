import type { Progress, Save } from '../formats/save';
import type { Build, Content, Named } from '../sim/read';
import { unlockedIds } from './feats';
import type { RunSummary } from './runSummary';

export type CodexSectionId =
  'ships' | 'weapons' | 'upgrades' | 'troops' | 'swarm' | 'bosses' | 'terrain' | 'maps';

export interface CodexSection {
  id: CodexSectionId;
  name: string;
  entries: (Named & { met: boolean })[];
}

function catalogue(content: Content): { id: CodexSectionId; name: string; entries: readonly Named[] }[] {
  const upgrades = content.upgrades.map(({ id, name, describe }) => ({ id, name, summary: describe(1) }));
  const maps = [
    ...content.sectors.flatMap((plan, index) =>
      plan.maps.map(({ id, name, summary }) => ({
        id,
        name,
        summary: `Sector ${index + 1}. ${summary}`,
      })),
    ),
    ...content.flood.maps.map(({ id, name }) => ({ id, name, summary: 'Where the Flood comes in.' })),
  ];
  return [
    { id: 'ships', name: 'Ships', entries: content.ships },
    {
      id: 'weapons',
      name: 'Weapons',
      entries: content.weapons.flatMap((weapon) => [weapon, weapon.evolution]),
    },
    { id: 'upgrades', name: 'Upgrades', entries: upgrades },
    { id: 'troops', name: 'Troops', entries: content.troops },
    { id: 'swarm', name: 'Swarm', entries: content.swarm },
    { id: 'bosses', name: 'Bosses', entries: content.bosses },
    { id: 'terrain', name: 'Terrain', entries: content.features },
    { id: 'maps', name: 'Maps', entries: maps },
  ];
}

/** Everything in the game, and whether the player has met it. What is theirs to fly counts as met. */
export function codex(save: Save, content: Content): CodexSection[] {
  return catalogue(content).map((section) => {
    const { id: table } = section;
    const isUnlockable = table === 'ships' || table === 'weapons' || table === 'troops';
    const unlocked = isUnlockable ? unlockedIds(save, content, table) : [];
    const met = new Set([...(save.progress.met[table] ?? []), ...unlocked]);
    const entries = section.entries.map(({ id, name, summary }) => ({ id, name, summary, met: met.has(id) }));
    return { ...section, entries };
  });
}

export function evolutionsIn(build: Build, content: Content): string[] {
  return content.weapons
    .filter(({ id, levels }) => build.weapons.some((held) => held.id === id && held.level > levels.length))
    .map(({ evolution }) => evolution.id);
}

/** Adds whatever a run has flown, held, fought or been hurt by. */
export function meet(met: Progress['met'], summary: RunSummary, content: Content): Progress['met'] {
  const { options, build, tally } = summary;
  const fought = Object.keys({ ...tally.killsByKind, ...tally.damageTaken });
  const seen: Record<CodexSectionId, (string | null)[]> = {
    ships: [options.ship],
    weapons: [...build.weapons.map(({ id }) => id), ...evolutionsIn(build, content)],
    upgrades: Object.keys(build.upgrades),
    troops: [...options.troops, ...fought],
    swarm: fought,
    bosses: [...fought, summary.boss],
    terrain: content.features.map(({ id }) => id),
    maps: [summary.map],
  };
  const sections = catalogue(content).map(({ id, entries }) => {
    const found = entries.map((entry) => entry.id).filter((entry) => seen[id].includes(entry));
    return [id, [...new Set([...(met[id] ?? []), ...found])]];
  });
  return { ...met, ...Object.fromEntries(sections) };
}
