// The pilot's two orders. One tap calls the troops nearby into a line, and the next sends them charging.
import { distanceBetween } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { headingOf, heal, isPassive, positionOf, shipIndex } from '../../state/body';
import { forEffectsOf } from '../../state/effects';
import type { Line, Order } from '../../state/orders';
import type { Player, Troop, World } from '../../state/world';
import { TICK_SECONDS, ticksIn } from '../../time';
import { roomAhead, UNYIELDING } from './obstacles';
import { CHARGE_SPEED, dismiss } from './orders';
import { assignPosts } from './posts';

export const EARSHOT = 75;
/** Only the nearest answer, so that one call cannot strip a whole lane. */
const MOST_ANSWERING = 28;
/** The front rank forms this far ahead of the ship, which leaves the ship under its cover. */
export const LINE_LEAD = 10;
/** Called at a rock or the edge, it forms this far short of it. */
const ROOM_AHEAD = 4;
const HOLD_TICKS = ticksIn(14);
const CHARGE_TICKS = ticksIn(1.3);
export const CHARGE_LENGTH = CHARGE_SPEED * CHARGE_TICKS * TICK_SECONDS;
/** The share of its health that a troop gets back by answering. */
export const HEART = 0.75;
/** Troops answer no call for this long after a line ends. */
const REST_TICKS = ticksIn(4);

function restTicksOf({ stats }: Player): number {
  return Math.round(REST_TICKS / stats.rallyRecharge);
}

type Ordered = Troop & { order: Order };

export interface RallyStatus {
  /** What a tap would do now. */
  tap: 'line' | 'charge' | 'nothing';
  /** What the pilot's troops are doing. */
  stage: 'ready' | 'hold' | 'charge' | 'rest';
  /** How many are in the line or, with no line, in earshot. */
  troops: number;
  /** What is left of this stage, from 1 down to 0, and 0 when ready. */
  share: number;
}

/** The troops that would answer a call now, nearest first. */
function troopsInEarshot(world: World, player: Player): Troop[] {
  const { bodies } = world;
  const ship = shipIndex(world, player);
  if (ship === NONE) return [];
  const caller = positionOf(world, ship);
  const heard: { troop: Troop; distance: number }[] = [];
  for (const troop of world.troops.values()) {
    const index = bodies.indexOf(troop.body);
    if (troop.team !== 'ally' || troop.order || troop.isAdrift || isPassive(world, index)) continue;
    const distance = distanceBetween(caller, positionOf(world, index));
    if (distance <= EARSHOT) heard.push({ troop, distance });
  }
  heard.sort((one, other) => one.distance - other.distance);
  return heard.slice(0, MOST_ANSWERING).map(({ troop }) => troop);
}

export function troopsInLine(world: World, line: Line): Ordered[] {
  return [...world.troops.values()].filter((troop): troop is Ordered => troop.order?.line === line);
}

export function rallyStatus(world: World, player: Player): RallyStatus {
  const { line, readyTick } = player.rally;
  const left = (endTick: number, ticks: number): number => Math.max(0, endTick - world.tick) / ticks;
  if (line) {
    const { stage, strength, startTick, endTick } = line;
    const tap = stage === 'hold' ? 'charge' : 'nothing';
    return { tap, stage, troops: strength, share: left(endTick, endTick - startTick) };
  }
  const troops = troopsInEarshot(world, player).length + player.stats.guards;
  const stage = world.tick < readyTick ? 'rest' : 'ready';
  const tap = stage === 'ready' && troops > 0 ? 'line' : 'nothing';
  return { tap, stage, troops, share: left(readyTick, restTicksOf(player)) };
}

export function commandTroops(world: World, player: Player, pressed: boolean): void {
  const { rally, seat } = player;
  const ship = shipIndex(world, player);
  const tapped = pressed && !rally.wasPressed;
  rally.wasPressed = pressed;
  if (rally.line) keepLine(world, player, rally.line);
  if (!tapped || ship === NONE || isPassive(world, ship)) return;

  if (rally.line?.stage === 'hold') return soundCharge(world, player, rally.line);
  const isReady = !rally.line && world.tick >= rally.readyTick;
  if (!isReady || !formLine(world, player, ship))
    world.raised.push({ type: 'rallyRefused', seat, ...positionOf(world, ship) });
}

/** Ends a line that is spent or leaderless, and closes the ranks of one that has lost a troop. */
function keepLine(world: World, player: Player, line: Line): void {
  const troops = troopsInLine(world, line);
  if (world.tick >= line.endTick || troops.length === 0 || shipIndex(world, player) === NONE) {
    for (const troop of troops) dismiss(world, troop);
    player.rally.line = null;
    player.rally.readyTick = world.tick + restTicksOf(player);
  } else if (troops.length < line.strength) {
    line.strength = troops.length;
    if (line.stage === 'hold') assignPosts(world, line, troops);
  }
}

/** Returns whether any troop answered. */
function formLine(world: World, player: Player, ship: number): boolean {
  const direction = headingOf(world, ship);
  const caller = positionOf(world, ship);
  const lead = Math.max(0, roomAhead(world, { ...caller, radius: ROOM_AHEAD }, direction, LINE_LEAD));
  const line: Line = {
    x: caller.x + direction.x * lead,
    y: caller.y + direction.y * lead,
    direction,
    stage: 'hold',
    startTick: world.tick,
    endTick: world.tick + HOLD_TICKS,
    strength: 0,
  };
  forEffectsOf(world, player, (effect, self) => effect.line?.(world, line, self));
  assignPosts(world, line, troopsInEarshot(world, player));
  line.strength = troopsInLine(world, line).length;
  if (line.strength === 0) return false;
  player.rally.line = line;
  for (const { body } of troopsInLine(world, line)) hearten(world, world.bodies.indexOf(body));
  announce(world, 'rally', player, line);
  return true;
}

function hearten(world: World, troop: number): void {
  heal(world, troop, world.bodies.maximumHealth[troop] * HEART);
}

function soundCharge(world: World, player: Player, line: Line): void {
  sendCharging(world, line);
  announce(world, 'charge', player, line);
}

export function sendCharging(world: World, line: Line): void {
  const { bodies } = world;
  const { direction } = line;
  line.stage = 'charge';
  line.startTick = world.tick;
  line.endTick = world.tick + CHARGE_TICKS;
  for (const { body, order } of troopsInLine(world, line)) {
    const index = bodies.indexOf(body);
    const from = { ...positionOf(world, index), radius: bodies.radius[index] };
    const run = roomAhead(world, from, direction, CHARGE_LENGTH, UNYIELDING);
    order.post = { x: from.x + direction.x * run, y: from.y + direction.y * run };
  }
}

function announce(world: World, type: 'rally' | 'charge', { seat }: Player, line: Line): void {
  const { x, y, direction, strength } = line;
  world.raised.push({ type, seat, x, y, direction, troops: strength });
}
