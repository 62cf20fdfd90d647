import { FAMILY_NAMES, linksOf } from '../content/links';
import type { Progress, Save } from '../formats/save';
import { type Build, type Content, isEvolved, type Named, type Upgrade } from '../sim/read';
import { unlockedIds } from './feats';
import { openKeystones } from './perks';
import type { RunSummary } from './runSummary';

export type CodexSectionId =
  | 'ships'
  | 'weapons'
  | 'upgrades'
  | 'keystones'
  | 'troops'
  | 'swarm'
  | 'bosses'
  | 'objectives'
  | 'terrain'
  | 'maps';

interface Entry extends Named {
  /** A word beside its name, such as its family. */
  tag?: string;
  notes?: { label: string; text: string }[];
  /** A keystone's. */
  price?: string;
}

export interface CodexSection {
  id: CodexSectionId;
  name: string;
  entries: (Entry & { met: boolean })[];
}

function entryOf(upgrade: Upgrade): Entry {
  const { id, name, family, describe } = upgrade;
  return { id, name, summary: describe(1), tag: FAMILY_NAMES[family], notes: linksOf(upgrade) };
}

function catalogue(content: Content): { id: CodexSectionId; name: string; entries: readonly Entry[] }[] {
  const ships = content.ships.map(({ id, name, summary, signature }) => ({
    id,
    name,
    summary,
    notes: [{ label: `${signature.name} (${signature.verb})`, text: signature.summary }],
  }));
  const bosses = content.sectors.flatMap((plan, index) =>
    plan.bosses.map(({ id, name, summary, hint }) => ({
      id,
      name,
      summary,
      tag: `Sector ${index + 1}`,
      notes: [{ label: 'Answer', text: `${hint}.` }],
    })),
  );
  const keystones = content.keystones.map((keystone) => ({
    ...entryOf(keystone),
    price: keystone.price.text,
  }));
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
    { id: 'ships', name: 'Ships', entries: ships },
    {
      id: 'weapons',
      name: 'Weapons',
      entries: content.weapons.flatMap((weapon) => [weapon, weapon.evolution]),
    },
    { id: 'upgrades', name: 'Upgrades', entries: content.upgrades.map(entryOf) },
    { id: 'keystones', name: 'Keystones', entries: keystones },
    { id: 'troops', name: 'Troops', entries: content.troops },
    { id: 'swarm', name: 'Swarm', entries: content.swarm },
    { id: 'bosses', name: 'Bosses', entries: bosses },
    { id: 'objectives', name: 'Objectives', entries: content.objectives },
    { id: 'terrain', name: 'Terrain', entries: content.features },
    { id: 'maps', name: 'Maps', entries: maps },
  ];
}

function openIn(table: CodexSectionId, save: Save, content: Content): string[] {
  if (table === 'ships' || table === 'weapons' || table === 'troops')
    return unlockedIds(save, content, table);
  if (table === 'keystones') return openKeystones(save, content);
  return table === 'objectives' ? [content.objectives[0].id] : [];
}

/** Everything in the game, and whether the player has met it. What is theirs to fly counts as met. */
export function codex(save: Save, content: Content): CodexSection[] {
  return catalogue(content).map((section) => {
    const met = new Set([...(save.progress.met[section.id] ?? []), ...openIn(section.id, save, content)]);
    const entries = section.entries.map(({ id, name, summary, tag, notes, price }) => ({
      id,
      name,
      summary,
      tag,
      notes,
      price,
      met: met.has(id),
    }));
    return { ...section, entries };
  });
}

export function evolutionsIn(build: Build, content: Content): string[] {
  return content.weapons
    .filter((weapon) => build.weapons.some(({ id, level }) => id === weapon.id && isEvolved(weapon, level)))
    .map(({ evolution }) => evolution.id);
}

/** Adds whatever a run has flown, held, fought or been hurt by. */
export function meet(met: Progress['met'], summary: RunSummary, content: Content): Progress['met'] {
  const { options, tally } = summary;
  const builds = [summary.build, summary.secondBuild ?? []].flat();
  const cards = builds.flatMap(({ upgrades }) => Object.keys(upgrades));
  const fought = Object.keys({ ...tally.killsByKind, ...tally.damageTaken });
  const seen: Record<CodexSectionId, (string | null)[]> = {
    ships: [options.ship, options.secondShip ?? null],
    weapons: builds.flatMap((build) => [
      ...build.weapons.map(({ id }) => id),
      ...evolutionsIn(build, content),
    ]),
    upgrades: cards,
    keystones: cards,
    objectives: [summary.objective],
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
