import { createBot } from '../../bots';
import { IDLE, resumeRun, startRun } from '../../sim';
import {
  type Content,
  defaultOptions,
  distanceBetween,
  MOST_SUPPLY,
  positionOf,
  Random,
  release,
  type Run,
  shipIndex,
  type World,
} from '../../sim/read';
import { RunSession } from './runSession';
import type { Session } from './session';

// The title opens on a fight: a later sector, a half-made build, a crowd at hand and a pilot that lasts.
const SECTOR = 1;
const LEVEL = 30;
const WEAPONS = { count: 3, level: 2 };
const DAMAGE_TAKEN = 0.1;
const CROWD = { bodies: 520, ahead: 55, radius: 95, clearance: 45 };

function stageFight(content: Content, seed: number): Run {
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
  run.damageAssist = DAMAGE_TAKEN;
  run.sector.supply = MOST_SUPPLY;

  const shipAt = positionOf(run.world, shipIndex(run.world));
  for (let body = 0; body < CROWD.bodies; body++) {
    const at = random.pointIn({ x: shipAt.x + CROWD.ahead, y: shipAt.y, radius: CROWD.radius });
    if (distanceBetween(at, shipAt) > CROWD.clearance) release(run, content.swarm[0], at, 1);
  }
  return run;
}

/** The battle behind the title: a bot flies one fight after another. */
export class TitleBattle implements Session {
  readonly camera = null;
  readonly backdrop = true;
  private battle: RunSession;

  constructor(
    private readonly content: Content,
    private seed: number,
  ) {
    this.battle = this.nextBattle();
  }

  get world(): World {
    return this.battle.world;
  }

  get run(): Run {
    return this.battle.run;
  }

  step(): boolean {
    if (this.run.sector.index !== SECTOR || !this.battle.step(() => IDLE)) this.battle = this.nextBattle();
    return true;
  }

  frame(): null {
    return null;
  }

  private nextBattle(): RunSession {
    const seed = this.seed++;
    return new RunSession(stageFight(this.content, seed), createBot('expert', seed));
  }
}
