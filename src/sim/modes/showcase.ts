// A run that opens on a fight, for the title: a later sector, a half-made build, a crowd at hand and a pilot that lasts.
import { Random } from '../math/random';
import { hatchAtOnce } from '../run/herds';
import { MOST_SUPPLY } from '../run/squads';
import { defaultOptions, resumeRun, startRun } from '../run/start';
import type { Content, Herd } from '../state/content';
import type { Run } from '../state/run';

const SECTOR = 1;
const LEVEL = 30;
const WEAPONS = { count: 2, level: 2 };
const DAMAGE_TAKEN = 0.1;
const HERD: Herd = { shape: 'jaws', size: 700, seconds: 0 };

export function startShowcase(content: Content, seed: number): Run {
  const random = new Random(seed);
  const ship = random.pick(content.ships);
  const { checkpoint } = startRun(content, { ...defaultOptions(content), seed, ship: ship.id });
  const weapons = new Set([ship.weapon]);
  while (weapons.size < WEAPONS.count) weapons.add(random.pick(content.weapons).id);
  const run = resumeRun(content, {
    ...checkpoint,
    sector: SECTOR,
    route: { map: random.pick(content.sectors[SECTOR].maps).id, twist: null, reward: null },
    build: { weapons: [...weapons].map((id) => ({ id, level: WEAPONS.level })), upgrades: {} },
    level: LEVEL,
  });
  run.assist.damageShare = DAMAGE_TAKEN;
  run.sector.supply = MOST_SUPPLY;

  hatchAtOnce(run, HERD, { x: 1, y: 0 }, true);
  return run;
}
