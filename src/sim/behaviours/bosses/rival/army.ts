// A rival's squads, and the line that it calls from the enemy's army. They stand and run by a player's line's orders.
import { removeWhere } from '../../../lists';
import { directionAt, FULL_TURN } from '../../../math/trigonometry';
import { along, distanceBetween, type Point } from '../../../math/vector';
import { type Handle, NONE } from '../../../physics/bodies';
import { headingOf, isHeld, isPassive, kindOf, livingIndex, positionOf } from '../../../state/body';
import { byId } from '../../../state/content';
import { NO_DROP } from '../../../state/input';
import type { Line } from '../../../state/orders';
import type { Rival, RivalPod } from '../../../state/rivals';
import type { Troop, World } from '../../../state/world';
import { blast } from '../../../systems/combat/blast';
import { telegraph } from '../../../systems/combat/telegraphs';
import { roomAhead } from '../../../systems/lanes/obstacles';
import { dismiss } from '../../../systems/lanes/orders';
import { assignPosts } from '../../../systems/lanes/posts';
import { EARSHOT, sendCharging, troopsInLine } from '../../../systems/lanes/rally';
import { spawnTroop } from '../../../systems/spawn';
import { isClearOfTerrain } from '../../../systems/standing';
import { nearestLane } from '../../../terrain/lane';
import { ticksIn } from '../../../time';
import { THROWN } from '../shells';
import { announce, crash, type Crash, type Flying } from './controls';

export interface RivalArmy {
  /** The kind of troop in each slot. */
  squads: readonly string[];
  /** No more answer a call, and while this many that it has dropped live, a pod comes down empty. */
  troops: number;
  pod: { fallSeconds: number; radius: number; damage: number; speed: number };
  crash: Crash;
}

/** The front rank forms this far ahead of it, which leaves room for another outside its keep-out. */
const LINE_LEAD = 22;
const HOLD_TICKS = ticksIn(6);
/** A squad stands in a ring this wide round its pod. */
const SQUAD_RADIUS = 5;

function troopsInEarshot({ world, index }: Flying): Troop[] {
  const gapTo = ({ body }: Troop): number =>
    distanceBetween(positionOf(world, index), positionOf(world, world.bodies.indexOf(body)));
  const canAnswer = ({ team, order, isAdrift, body }: Troop): boolean => {
    const troop = world.bodies.indexOf(body);
    return team === 'enemy' && !order && !isAdrift && !isHeld(world, troop) && !isPassive(world, troop);
  };
  return [...world.troops.values()]
    .filter((troop) => canAnswer(troop) && gapTo(troop) <= EARSHOT)
    .sort((one, other) => gapTo(one) - gapTo(other));
}

export function disband(world: World, rival: Rival): void {
  if (rival.line) for (const troop of troopsInLine(world, rival.line)) dismiss(world, troop);
  rival.line = null;
}

function formLine(flying: Flying, army: RivalArmy): void {
  const { world, index, rival } = flying;
  const direction = headingOf(world, index);
  const { x, y } = positionOf(world, index);
  const lead = Math.max(
    0,
    roomAhead(world, { x, y, radius: world.bodies.radius[index] }, direction, LINE_LEAD),
  );
  const line: Line = {
    x: x + direction.x * lead,
    y: y + direction.y * lead,
    direction,
    stage: 'hold',
    startTick: world.tick,
    endTick: world.tick + HOLD_TICKS,
    strength: 0,
  };
  assignPosts(world, line, troopsInEarshot(flying).slice(0, army.troops));
  line.strength = troopsInLine(world, line).length;
  if (line.strength === 0) return;
  rival.line = line;
  announce(flying, 'rally', line);
}

/** Each troop of a charge deals one blow. */
function trample(flying: Flying, army: RivalArmy, line: Line): void {
  const { world } = flying;
  const { biteTick } = world.bodies;
  for (const { body } of troopsInLine(world, line)) {
    const troop = world.bodies.indexOf(body);
    if (world.tick >= biteTick[troop] && crash(flying, troop, army.crash)) biteTick[troop] = line.endTick;
  }
}

export function commandLine(flying: Flying, army: RivalArmy): void {
  const { world, rival } = flying;
  const { line, command } = rival;
  if (!line) {
    if (command.rally) formLine(flying, army);
  } else if (world.tick >= line.endTick || troopsInLine(world, line).length === 0) {
    disband(world, rival);
  } else if (line.stage === 'charge') {
    trample(flying, army, line);
  } else if (command.rally) {
    sendCharging(world, line);
    announce(flying, 'charge', line);
  }
}

function deploy(flying: Flying, pod: RivalPod): Handle[] {
  const { world, index } = flying;
  const { troop } = pod;
  const { lane } = nearestLane(world.lanes, pod);
  const { power, handle } = world.bodies;
  return Array.from({ length: troop.squadSize }, (_, order) =>
    directionAt((order * FULL_TURN) / troop.squadSize),
  )
    .map((way) => along(pod, way, SQUAD_RADIUS))
    .filter((at) => isClearOfTerrain(world, at, troop.radius))
    .flatMap((at) => {
      const landed = spawnTroop(world, troop, 'enemy', lane, at);
      if (landed === NONE) return [];
      power[landed] = power[index];
      // Like a troop that a grip sets down, it finds a lane that it can reach.
      const recruit = world.troops.get(handle[landed]);
      if (recruit) recruit.isAdrift = true;
      return handle[landed];
    });
}

function land(flying: Flying, army: RivalArmy, pod: RivalPod): void {
  const { world, index, rival } = flying;
  const { x, y, team } = pod;
  const power = world.bodies.power[index];
  const { radius, damage, speed } = army.pod;
  const landing = { at: { x, y }, radius, damage: damage * power, speed: power > 0 ? speed : 0 };
  blast(world, { ...landing, by: 'enemy', cause: kindOf(world, index).id, layers: THROWN });
  removeWhere(rival.dropped, (body) => !world.troops.has(body));
  // A troop must have a lane to go back to.
  const isManned = world.lanes.length > 0 && rival.dropped.length < army.troops;
  const troops = isManned ? deploy(flying, pod) : [];
  rival.dropped.push(...troops);
  world.raised.push({ type: 'podLand', x, y, team, troop: pod.troop.id, troops });
}

/** Its pods are aimed at the quarry, where a player's come down on a lane. */
export function dropSquads(flying: Flying, army: RivalArmy): void {
  const { world, actor, index, rival } = flying;
  const quarry = livingIndex(world, actor.quarry);
  if (rival.command.drop !== NO_DROP && quarry !== NONE) {
    const at: Point = positionOf(world, quarry);
    const ticks = ticksIn(army.pod.fallSeconds);
    const troop = byId(world.content.troops, army.squads[rival.command.drop]);
    telegraph(world, index, { shape: 'disc', at, reach: army.pod.radius, ticks });
    rival.pods.push({ ...at, team: 'enemy', troop, launchTick: world.tick, landTick: world.tick + ticks });
  }
  removeWhere(rival.pods, (pod) => {
    if (world.tick >= pod.landTick) land(flying, army, pod);
    return world.tick >= pod.landTick;
  });
}
