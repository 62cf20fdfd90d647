// The lane controller, which owns each troop's state. A moving troop looks for a target and marches; one in
// combat checks that its target is still worth having, and takes up its fighting position.
import { magnitude } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { isPassive, livingIndex, isHeld } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { followLane, locateOnLane, advanceOnLane } from '../../terrain/lane';
import { ticksIn } from '../../time';
import { detectBlocker, detectTarget, isDetectable } from './detection';
import { disengage, engage, giveUp } from './engagement';
import { rankTroops } from './formation';
import { endJam, reviewJam } from './jams';
import { march, takePosition } from './movement';
import { dismiss, obey } from './orders';
import { rangeTo, strikingRange, marchSign, canStrike } from './ranges';
import { joinNearestLane } from './routes';
import { keepStation } from './stations';
import { readTraffic } from './traffic';

/** A troop gives up a target that it has been unable to strike or get nearer to for this long. */
const PATIENCE_TICKS = ticksIn(2);
/** Coming this much nearer counts as getting somewhere. */
const PROGRESS = 0.25;
/** Traffic changes slowly, so each troop reads it only once in this many ticks. */
const TRAFFIC_INTERVAL_TICKS = 4;

/** A thrown troop has landed once it is this slow. */
const LANDING_SPEED = 25;

const position = { x: 0, y: 0 };

export function controlLanes(world: World): void {
  for (const troop of world.troops.values()) locate(world, troop);
  rankTroops(world);
  for (const troop of world.troops.values()) {
    const index = world.bodies.indexOf(troop.body);
    if (isPassive(world, index)) continue;
    if (isHeld(world, index)) standDown(world, troop, index);
    else if (troop.isAdrift) land(world, troop, index);
    if (troop.isAdrift) continue;
    if (troop.state === 'combat') reviewTarget(world, troop, index);
    else lookForTarget(world, troop, index);
    reviewJam(world, troop, index);
    if (troop.order) obey(world, troop, troop.order, index);
    else move(world, troop, index);
  }
}

/** In the grip a troop is only a load. */
function standDown(world: World, troop: Troop, index: number): void {
  if (troop.state === 'combat') disengage(world, troop, index);
  if (troop.order) dismiss(world, troop);
  endJam(world, troop, index);
  troop.station = null;
  troop.isAdrift = true;
}

function land(world: World, troop: Troop, index: number): void {
  if (
    world.bodies.stagger[index] > 0 &&
    magnitude(world.bodies.velocityX[index], world.bodies.velocityY[index]) > LANDING_SPEED
  )
    return;
  troop.isAdrift = false;
  joinNearestLane(world, troop, index);
}

function locate({ bodies }: World, troop: Troop): void {
  const index = bodies.indexOf(troop.body);
  position.x = bodies.x[index];
  position.y = bodies.y[index];
  const { lane, place } = troop;
  const isFlung = bodies.stagger[index] > 0;
  if (troop.state === 'moving' && !isFlung && !troop.station)
    return advanceOnLane(lane, position, place, marchSign(troop));
  followLane(lane, position, place);
  // Thrown well clear, it may now be nearer to quite another stretch of its lane.
  if (isFlung && Math.abs(place.offset) > lane.width) Object.assign(place, locateOnLane(lane, position));
}

function lookForTarget(world: World, troop: Troop, index: number): void {
  let target = detectTarget(world, troop, index);
  if (target === NONE) target = detectBlocker(world, troop, index);
  if (target !== NONE) engage(world, troop, index, target);
}

function reviewTarget(world: World, troop: Troop, index: number): void {
  const target = livingIndex(world, troop.target);
  if (target === NONE || !isDetectable(world, troop, index, target)) return disengage(world, troop, index);

  const better = world.bodies.layer[target] === Layer.Swarm ? detectTarget(world, troop, index) : NONE;
  if (better !== NONE) {
    disengage(world, troop, index);
    return engage(world, troop, index, better);
  }

  const range = rangeTo(world, index, target);
  const isStriking = canStrike(world, troop.kind, index, target);
  if (isStriking || range < troop.closest - PROGRESS) {
    troop.closest = isStriking ? Infinity : range;
    troop.progressTick = world.tick;
  } else if (world.tick - troop.progressTick >= PATIENCE_TICKS) {
    giveUp(world, troop, index);
  }
}

function move(world: World, troop: Troop, index: number): void {
  const target = world.bodies.indexOf(troop.target);
  if (troop.station) return keepStation(world, troop, troop.station, index, target);
  if ((world.tick + world.bodies.serial[index]) % TRAFFIC_INTERVAL_TICKS === 0) {
    const wantsToAdvance = target === NONE || rangeTo(world, index, target) > strikingRange(troop.kind);
    readTraffic(world, troop, index, wantsToAdvance);
  }
  if (target === NONE) march(world, troop, index);
  else takePosition(world, troop, index, target);
}
