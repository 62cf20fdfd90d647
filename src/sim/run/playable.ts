// A checkpoint may come from another release, so whatever this one lacks is passed over or replaced.
import { clamp } from '../math/vector';
import { byId, type Content, WAIVED } from '../state/content';
import type { Checkpoint, RunOptions } from '../state/run';
import type { Build } from '../state/world';
import { plansOf } from './plans';

const known = (table: readonly { id: string }[]) => (id: string) => table.some((entry) => entry.id === id);

function playableBuild(content: Content, saved: Build, ship: string): Build {
  const weapons = saved.weapons
    .filter(({ id }) => known(content.weapons)(id))
    .map(({ id, level }) => ({ id, level: clamp(level, 1, byId(content.weapons, id).levels.length + 1) }));
  if (weapons.length === 0) weapons.push({ id: byId(content.ships, ship).weapon, level: 1 });
  const upgrades = Object.fromEntries(
    Object.entries(saved.upgrades).flatMap(([id, rank]) => {
      const most = known(content.keystones)(id)
        ? WAIVED
        : content.upgrades.find((each) => each.id === id)?.ranks;
      return most === undefined ? [] : [[id, Math.min(rank, most)]];
    }),
  );
  return { weapons, upgrades };
}

export function playable(content: Content, saved: Checkpoint, defaults: RunOptions): Checkpoint {
  const shipFor = (id: string): string => (known(content.ships)(id) ? id : defaults.ship);
  const troops = saved.options.troops.filter(known(content.troops)).slice(0, defaults.troops.length);
  const options = {
    ...saved.options,
    ship: shipFor(saved.options.ship),
    ...(saved.options.secondShip && { secondShip: shipFor(saved.options.secondShip) }),
    troops: troops.length > 0 ? troops : defaults.troops,
    curse: clamp(saved.options.curse, 0, content.curses.length),
    tide: Math.min(saved.options.tide, defaults.tide),
  };
  const plans = plansOf(content, options);
  const sector = clamp(saved.sector, 0, plans.length - 1);
  const { maps } = plans[sector];
  const route = { ...saved.route, map: known(maps)(saved.route.map) ? saved.route.map : maps[0].id };
  const build = playableBuild(content, saved.build, options.ship);
  const secondBuild =
    saved.secondBuild && playableBuild(content, saved.secondBuild, options.secondShip ?? options.ship);
  return { ...saved, options, sector, route, build, secondBuild };
}
