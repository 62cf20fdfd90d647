import { TIDES } from '../content/flood';
import type { Hangar, Save, Settings } from '../formats/save';
import { type Content, defaultOptions, type RunOptions, TROOP_SLOTS } from '../sim/read';
import { highestCurse, unlockedIds } from './feats';
import { openKeystones, ownedKits, perkRank } from './perks';

/** The player's last choices, with anything locked or unknown replaced by something they can use. */
export function usableHangar(save: Save, content: Content): Hangar {
  const { hangar } = save;
  const ships = unlockedIds(save, content, 'ships');
  const troops = unlockedIds(save, content, 'troops');
  const chosen = hangar.troops.filter((id) => troops.includes(id));
  return {
    ...hangar,
    ship: ships.includes(hangar.ship) ? hangar.ship : ships[0],
    troops: [...new Set([...chosen, ...troops])].slice(0, TROOP_SLOTS),
    kit: ownedKits(save).find((id) => id === hangar.kit) ?? null,
    curse: Math.min(hangar.curse, highestCurse(save, content)),
    tide: TIDES.includes(hangar.tide) ? hangar.tide : defaultOptions(content).tide,
  };
}

/** The ship that a second pilot would fly. */
export function usableSecondShip(save: Save, content: Content): string {
  const ships = unlockedIds(save, content, 'ships');
  return ships.find((id) => id === save.hangar.secondShip) ?? ships[0];
}

/** Daily takes nothing from the save, so that it is the same for everyone; see `dailyOptions`. */
export function runOptions(save: Save, content: Content, mode: RunOptions['mode'], seed: number): RunOptions {
  const { ship, troops, kit, curse, tide } = usableHangar(save, content);
  const ranks = content.perks.map((perk): [string, number] => [perk.id, perkRank(save, perk)]);
  return {
    mode,
    seed,
    ship,
    troops,
    weapons: unlockedIds(save, content, 'weapons'),
    keystones: openKeystones(save, content),
    kit: content.modes[mode].survival ? null : kit,
    curse: content.modes[mode].cursed ? curse : 0,
    perks: Object.fromEntries(ranks.filter(([, rank]) => rank > 0)),
    twists: [],
    opening: save.progress.bests.sectors > 0 ? null : content.objectives[0].id,
    tide,
  };
}

/** Auto-aim and auto-fire are ways of steering, and touch needs them, so they do not count. */
export function isAssisted(settings: Settings): boolean {
  return settings.gameSpeed < 1 || settings.damageAssist < 1;
}
