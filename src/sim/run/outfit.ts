// Gathers what modifies a run besides its players' ships and builds: the sector, the level, signatures, promotions, perks, twists and curses.
import { byId, type Content, isEvolved } from '../state/content';
import type { Run } from '../state/run';
import type { Build } from '../state/world';
import { equip, ranked } from '../systems/pilots/loadout';

/** The grip grows with the pilot, as the herds do, for this many levels. */
const GRIP_PER_LEVEL = 0.1;
const GRIP_LEVELS = 19;

function once(ids: readonly (string | null)[]): Record<string, number> {
  return Object.fromEntries(ids.map((id) => [id, 1]));
}

function promotionsIn({ weapons, upgrades }: Content, build: Build): number {
  const evolved = build.weapons.filter(({ id, level }) => isEvolved(byId(weapons, id), level));
  const capstones = upgrades.filter(({ id, step }) => step === 'capstone' && build.upgrades[id] > 0);
  return evolved.length + capstones.length;
}

/** Puts all of a run's modifiers in force in its world. Call it again whenever a build changes. */
export function outfit({ content, options, sector, world, level }: Run): void {
  const curses = content.curses.slice(0, options.curse).map(({ id }) => id);
  equip(world, [
    { key: 'sector', modifier: sector.plan, rank: 1, player: null },
    {
      key: 'level',
      modifier: { stats: { gripStrength: GRIP_PER_LEVEL } },
      rank: Math.min(GRIP_LEVELS, level - 1),
      player: null,
    },
    ...world.players.map((player) => ({
      key: 'signature',
      modifier: player.ship.kind.signature,
      rank: 1,
      player,
    })),
    ...world.players.map((player) => ({
      key: 'promotion',
      modifier: content.promotion,
      rank: promotionsIn(content, player.build),
      player,
    })),
    { key: 'two pilots', modifier: content.twoPilots, rank: world.players.length - 1, player: null },
    ...ranked(content.rewards, 'reward', once([sector.route.reward])),
    ...ranked(content.perks, 'perk', options.perks),
    ...ranked(content.twists, 'run twist', once(options.twists)),
    ...ranked(content.curses, 'curse', once(curses)),
    { key: 'curse', modifier: content.curseRank, rank: options.curse, player: null },
    ...ranked(content.twists, 'twist', once([sector.route.twist])),
  ]);
}
