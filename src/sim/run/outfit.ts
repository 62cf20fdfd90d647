// Gathers everything that modifies a run: ship, perks, upgrades, twists and curses.
import { byId, type Content } from '../state/content';
import { ALLIES, Layer } from '../state/layers';
import type { Run, RunOptions } from '../state/run';
import type { Modifier } from '../state/world';
import { equip, mountOf, type RankedModifier } from '../systems/pilots/loadout';

const SPAWN_RATE_PER_CURSE = 0.1;

/** Ids that this release does not know are passed over, since a save may come from another. */
function ranked(
  table: readonly (Modifier & { id: string })[],
  label: string,
  ranks: Record<string, number>,
): RankedModifier[] {
  return table
    .filter(({ id }) => ranks[id] > 0)
    .map((modifier) => ({ key: `${label} ${modifier.id}`, modifier, rank: ranks[modifier.id] }));
}

function once(ids: readonly (string | null)[]): Record<string, number> {
  return Object.fromEntries(ids.map((id) => [id, 1]));
}

/** The modifiers that a run has from its first tick to its last. */
export function lastingModifiers(content: Content, options: RunOptions): RankedModifier[] {
  const curses = content.curses.slice(0, options.curse).map(({ id }) => id);
  return [
    ...ranked(content.ships, 'ship', once([options.ship])),
    ...ranked(content.perks, 'perk', options.perks),
    ...ranked(content.twists, 'run twist', once(options.twists)),
    ...ranked(content.curses, 'curse', once(curses)),
    { key: 'curse', modifier: { stats: { spawnRate: SPAWN_RATE_PER_CURSE } }, rank: options.curse },
  ];
}

function assist(run: Run): Modifier {
  return {
    effect: () => ({
      strike: (world, blow) => {
        if (world.bodies.layer[blow.victim] & ALLIES & ~Layer.AllyTroop) blow.damage *= run.damageAssist;
      },
    }),
  };
}

/** Puts the run's build in force in its world. Call it again whenever the build changes. */
export function outfit(run: Run): void {
  const { content, build } = run;
  const modifiers = [
    // First, so that hooks which save the ship from a blow see the damage that it would really take.
    { key: 'assist', modifier: assist(run), rank: 1 },
    { key: 'sector', modifier: run.sector.plan, rank: 1 },
    ...lastingModifiers(content, run.options),
    ...ranked(content.twists, 'twist', once([run.sector.route.twist])),
    ...ranked(content.upgrades, 'upgrade', build.upgrades),
  ];
  equip(
    run.world,
    modifiers,
    build.weapons.map(({ id, level }) => mountOf(byId(content.weapons, id), level)),
  );
}
