// What a schema cannot say about a scenario: that its parts agree with each other.
import type { Content, Pair, Scenario, ScenarioBody, ScriptEntry } from '../sim/read';
import { SCENARIO_LIMITS } from './limits';
import { refuse } from './schema';
import { figure, quote, unknownWord } from './wording';

function checkInside({ arena }: Scenario, where: string, [x, y]: Pair, margin = 0): void {
  const [reachX, reachY] = [arena[0] / 2, arena[1] / 2];
  if (Math.abs(x) <= reachX + margin && Math.abs(y) <= reachY + margin) return;
  refuse(
    where,
    `expected a place inside the arena (x within ±${reachX}, y within ±${reachY}), got [${x}, ${y}]`,
  );
}

function uniqueIds(list: string, entries: readonly { id?: string }[]): Set<string> {
  const ids = new Set<string>();
  entries.forEach(({ id }, index) => {
    if (id === undefined) return;
    if (ids.has(id))
      refuse(`${list}[${index}].id`, `expected a unique id, but ${quote(id)} is already taken`);
    ids.add(id);
  });
  return ids;
}

function checkReference(where: string, noun: string, id: string, ids: ReadonlySet<string>): void {
  if (!ids.has(id)) refuse(where, unknownWord(noun, id, [...ids]));
}

function checkCounts({ lanes, bodies, crowds }: Scenario, content: Content): void {
  const points = lanes.reduce((sum, lane) => sum + lane.points.length, 0);
  if (points > SCENARIO_LIMITS.pointsInAllLanes) {
    refuse(
      'lanes',
      `expected at most ${figure(SCENARIO_LIMITS.pointsInAllLanes)} points in all, got ${figure(points)}`,
    );
  }

  const groups = [
    ...bodies.map(({ kind }, index) => ({ kind, count: 1, where: `bodies[${index}]` })),
    ...crowds.map(({ kind, count }, index) => ({ kind, count, where: `crowds[${index}].count` })),
  ];
  let total = 0;
  let ships = 0;
  let features = 0;
  for (const { kind, count, where } of groups) {
    total += count;
    if (kind === 'ship') ships += count;
    if (ships > 1) refuse(where, 'expected at most one ship');
    if (content.features.some(({ id }) => id === kind)) features += count;
    if (features > SCENARIO_LIMITS.features) {
      refuse(
        where,
        `expected at most ${figure(SCENARIO_LIMITS.features)} boulders and barricades in all, got ${figure(features)}`,
      );
    }
    if (total > SCENARIO_LIMITS.bodies) {
      refuse(where, `expected at most ${figure(SCENARIO_LIMITS.bodies)} bodies in all, got ${figure(total)}`);
    }
  }
}

function checkAllegiance(where: string, body: ScenarioBody, content: Content, lanes: Set<string>): void {
  const { kind, team, lane } = body;
  if (content.troops.some((troop) => troop.id === kind)) {
    if (!team) refuse(`${where}.team`, `missing; expected "ally" or "enemy", as a ${kind} is a troop`);
    if (!lane) refuse(`${where}.lane`, `missing; expected the id of a lane, as a ${kind} is a troop`);
    return checkReference(`${where}.lane`, 'lane', lane, lanes);
  }
  const side = kind === 'ship' ? 'ally' : 'enemy';
  if (team && team !== side) refuse(`${where}.team`, `expected "${side}" for a ${kind}, got "${team}"`);
  if (lane) refuse(`${where}.lane`, `expected no lane, as a ${kind} is not a troop`);
}

function checkScriptEntry(where: string, entry: ScriptEntry, scenario: Scenario, bodies: Set<string>): void {
  const { force, input, shot, blast, place, kill } = entry;
  if (!(force ?? input ?? shot ?? blast ?? place ?? kill)) {
    refuse(where, 'expected an action: force, input, shot, blast, place or kill');
  }
  if (force) checkReference(`${where}.force.on`, 'body', force.on, bodies);
  if (kill) checkReference(`${where}.kill`, 'body', kill, bodies);
  if (place) checkReference(`${where}.place.body`, 'body', place.body, bodies);
  if (place) checkInside(scenario, `${where}.place.at`, place.at);
  if (blast) checkInside(scenario, `${where}.blast.at`, blast.at, blast.radius);
  if (shot) checkInside(scenario, `${where}.shot.at`, shot.at);
  if (shot?.direction.every((part) => part === 0)) {
    refuse(`${where}.shot.direction`, 'expected a direction, got [0, 0]');
  }
}

export function checkScenario(scenario: Scenario, content: Content): void {
  checkCounts(scenario, content);
  const laneIds = uniqueIds('lanes', scenario.lanes);
  const bodyIds = uniqueIds('bodies', scenario.bodies);

  const reserved = scenario.bodies.findIndex(({ id = '' }) => /^#\d+$/.test(id));
  if (reserved >= 0)
    refuse(`bodies[${reserved}].id`, 'expected another id; # and a number names unnamed bodies');

  scenario.lanes.forEach(({ points }, lane) => {
    points.forEach((point, index) => checkInside(scenario, `lanes[${lane}].points[${index}]`, point));
  });
  for (const list of ['rocks', 'pits'] as const) {
    scenario[list].forEach(({ at, radius }, index) =>
      checkInside(scenario, `${list}[${index}].at`, at, radius),
    );
  }
  for (const list of ['bodies', 'crowds'] as const) {
    scenario[list].forEach((body, index) => {
      const where = `${list}[${index}]`;
      checkInside(scenario, `${where}.at`, body.at);
      checkAllegiance(where, body, content, laneIds);
      if (body.hp !== undefined && body.maxHp !== undefined && body.hp > body.maxHp) {
        refuse(`${where}.hp`, `expected at most its maxHp of ${body.maxHp}, got ${body.hp}`);
      }
    });
  }
  scenario.script.forEach((entry, index) => checkScriptEntry(`script[${index}]`, entry, scenario, bodyIds));
}
