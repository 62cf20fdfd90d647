// The door for reading the simulation: its shapes, and questions that change nothing. index.ts is the other.
export { armourOf } from './behaviours/bosses/armour';
export { griefOf } from './behaviours/bosses/charge';
export { breathOf } from './behaviours/bosses/inhale';
export { platingOf } from './behaviours/bosses/plates';
export { scramble } from './math/hash';
export { Random } from './math/random';
export { cosine, directionAt, FULL_TURN, rotate } from './math/trigonometry';
export {
  along,
  type Arena,
  clamp,
  directionBetween,
  type Disc,
  distanceBetween,
  magnitude,
  opposite,
  overlap,
  type Point,
  runBefore,
  timeOfImpact,
  unit,
} from './math/vector';
export { CRACKING } from './modes/flood/advice';
export { type Section, type Siege, type SiegePlan, wayAt } from './modes/flood/siege';
export { isBreached, strainRateAt, WALL_RADIUS } from './modes/flood/wall';
export { beamRange, isInBeam } from './modes/objectives/beam';
export type { Breach } from './modes/objectives/breach';
export {
  type Dam,
  FIELD as DAM_FIELD,
  OVERFLOWING as DAM_OVERFLOWING,
  WAVES as DAM_WAVES,
} from './modes/objectives/dam';
export type { Nest } from './modes/objectives/nests';
export { STOPS as BOMB_STOPS, type Payload } from './modes/objectives/payload';
export {
  type Pair,
  pointAt,
  type Scenario,
  type ScenarioBody,
  type ScriptEntry,
} from './modes/scenario/scenario';
export { Bodies, Firmness, Flag, type Handle, MOST_BODIES, NONE } from './physics/bodies';
export { Grid } from './physics/grid';
export { FRIENDLY_GAP, friendlySpacing } from './physics/spacing';
export { VIEW_BOX } from './run/arrivals';
export { briefingOf, goalsOf, isBreach } from './run/briefing';
export { OVERTIME_TICK } from './run/clock';
export { type Waypoint, waypointOf } from './run/crossroads';
export { ranksIn } from './run/deck';
export { HERD_WARNING_TICKS } from './run/herds';
export { keystonesIn } from './run/keystones';
export { leashOf } from './run/leash';
export { experienceToLevel, REPAIR_SHARE } from './run/levels';
export { timeBonusOf } from './run/score';
export { dropSiteOf, MOST_SUPPLY } from './run/squads';
export { dailyOptions, defaultOptions, TROOP_SLOTS } from './run/start';
export { canBuild, worksFor } from './run/works';
export { plansOf } from './run/plans';
export { mendersAt, MENDING } from './run/wrecks';
export { isOpen } from './state/actors';
export type { Ref } from './state/behaviour';
export {
  distanceTo,
  headingOf,
  healthShare,
  impetusOf,
  isHeld,
  isPassive,
  kindOf,
  livingIndex,
  partnerOf,
  positionOf,
  shipIndex,
  shipIndices,
  speedOf,
  velocityOf,
} from './state/body';
export { chainOf, linksOf } from './state/chains';
export {
  byId,
  chosen,
  type Content,
  type Evolution,
  type Family,
  type Herd,
  type HerdShape,
  isEvolved,
  type Keystone,
  type Perk,
  type Reward,
  type SectorPlan,
  type SwarmMix,
  type Theme,
  type Twist,
  type Upgrade,
  type Verb,
  WAIVED,
  type Weapon,
} from './state/content';
export { type FieldEffect, type PlayerEffect, type Sign, signsOf } from './state/effects';
export type { Deed, EventOf, EventType, GameEvent, Subject } from './state/events';
export { freeze } from './state/fork';
export { type Frame, frameOf, publicEvents } from './state/frame';
export { hashRun, hashWorld } from './state/hash';
export { BUILD_SLOT } from './state/input';
export type {
  BossKind,
  FeatureKind,
  Kind,
  Named,
  ShipKind,
  StructureKind,
  SwarmKind,
  TroopKind,
} from './state/kinds';
export { ENEMIES, HOSTILE_TO, Layer, LIVING, SIDE_OF, SOLID_FEATURES, type Team } from './state/layers';
export type { Briefing, Goal, ObjectiveEntry, Works } from './state/modes';
export type { Line, Order } from './state/orders';
export { type Rival, rivalOf } from './state/rivals';
export {
  type Checkpoint,
  type Choice,
  chooserOf,
  CURVE_SECONDS,
  type Offer,
  type Route,
  type Run,
  type RunOptions,
  type Sector,
  type Standing,
} from './state/run';
export { SHIP_STATS, type ShipStats, type Stats } from './state/stats';
export type { Tuning } from './state/tuning';
export type { WeaponNumbers } from './state/weapons';
export type { Actor, Build, Orb, Player, Ship, Structure, Telegraph, Troop, World } from './state/world';
export { STANDARD_MASS } from './systems/combat/knockback';
export { prefers, type Score, scoreTarget } from './systems/lanes/choice';
export { canSee } from './systems/lanes/detection';
export { isInPlace } from './systems/lanes/orders';
export { CHARGE_LENGTH, EARSHOT, type RallyStatus, rallyStatus, troopsInLine } from './systems/lanes/rally';
export { detectionRange, fightingDistance, strikingRange } from './systems/lanes/ranges';
export { DASH_SPEED, DASH_TICKS, dashReadiness } from './systems/pilots/dash';
export { bestThrowFrom, nearestLoose } from './systems/pilots/gripAim';
export { heavyInReachOf, isFresh } from './systems/pilots/heave';
export { ballOf, gripCone, loadOf } from './systems/pilots/load';
export { mountOf } from './systems/pilots/loadout';
export { type ThrowPath, throwPathOf } from './systems/pilots/throw';
export { firesOverRocks } from './systems/pilots/weapons';
export { FlowField } from './terrain/flowField';
export { buildLanes, type Lane, locateOnLane, nearestLane, pointOnLane, subPathOffset } from './terrain/lane';
export {
  BRINK,
  GATE_YARD,
  type LaneDefinition,
  type MapDefinition,
  PIECE_SPACING,
  type Placement,
  type Scree,
  type Site,
  SITE_RADIUS,
  STRUCTURE_RADIUS,
} from './terrain/map';
export { scatter } from './terrain/scatter';
export { Terrain } from './terrain/terrain';
export { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from './time';
