// The ship's beam, a pylon's fall, and the boss that enough of them bring out.
import { distanceBetween, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { enemyScale } from '../../run/clock';
import { repairShip } from '../../run/levels';
import { positionOf, shipIndex, subjectOf } from '../../state/body';
import { byId } from '../../state/content';
import type { Run } from '../../state/run';
import type { Structure, World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { kill } from '../../systems/combat/death';
import { spawnSwarm } from '../../systems/spawn';
import { STRUCTURE_RADIUS } from '../../terrain/map';

const BEAM_RANGE = 60;
const SHOCK = { radius: 90, damage: 20, speed: 80 };
const HULL_REPAIR_SHARE = 0.25;

export function beamRange(world: World): number {
  return BEAM_RANGE * world.stats.beamRange;
}

export function holdShieldsOpen(world: World): void {
  const ship = shipIndex(world);
  for (const pylon of world.structures) {
    if (pylon.role !== 'pylon') continue;
    pylon.shielded = ship === NONE || distanceBetween(pylon, positionOf(world, ship)) > beamRange(world);
  }
}

export function topplePylon(run: Run, pylon: Structure): void {
  const { world } = run;
  const { x, y, lane } = pylon;
  world.events.push({ type: 'pylonFall', x, y, lane });
  blast(world, {
    ...SHOCK,
    at: pylon,
    by: 'ship',
    cause: 'shock-ring',
    damage: SHOCK.damage * run.sector.plan.scale,
  });
  const garrison = [...world.troops.values()].filter(
    (troop) => troop.team === 'enemy' && troop.lane.index === lane,
  );
  for (const troop of garrison.filter((_, order) => order % 2 === 0)) {
    const index = world.bodies.indexOf(troop.body);
    const direction = unit(world.bodies.x[index] - x, world.bodies.y[index] - y);
    kill(world, index, { by: 'ship', cause: 'shock-ring', direction });
  }
  repairShip(run, HULL_REPAIR_SHARE);
  run.owed.push('rare');
  run.tally.pylons++;
}

export function summonBoss(run: Run): void {
  const { world, sector } = run;
  const { gate, core, pylonsForBoss } = sector.map;
  const fallen = world.structures.filter(
    (structure) => structure.role === 'pylon' && structure.fallen,
  ).length;
  if (sector.stage !== 'lanes' || fallen < pylonsForBoss) return;
  const kind = byId(run.content.bosses, sector.plan.boss);
  const outwards = unit(core.x - gate.x, core.y - gate.y);
  const clear = STRUCTURE_RADIUS.gate + kind.radius;
  const at = { x: gate.x + outwards.x * clear, y: gate.y + outwards.y * clear };
  const boss = spawnSwarm(world, kind, at, { scale: enemyScale(run) });
  if (boss === NONE) return;
  sector.boss = world.bodies.handle[boss];
  sector.stage = 'boss';
  world.events.push({ type: 'bossArrive', ...subjectOf(world, boss) });
}
