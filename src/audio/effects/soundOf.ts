import { CRACKING, type EventOf, type GameEvent, Layer } from '../../sim/read';
import { inVoiceOf } from './bosses';
import type { EffectName } from './catalogue';
import { SWUNG, WEAPON_SOUNDS } from './weapons';

/** A swarm body at least this big dies with more weight. */
const HEAVY_RADIUS = 2.2;
const BIG_BLAST_RADIUS = 24;
const LOUD_FLOURISH_REACH = 20;
/** A sum of shares can fall just short of 1. */
const FULL_GRIP = 0.99;
const FAIR_THROW_KILLS = 10;
const GREAT_THROW_KILLS = 50;

type ByLayer = Readonly<Partial<Record<number, EffectName>>>;

const SHOTS: ByLayer = {
  [Layer.Swarm]: 'swarmShot',
  [Layer.Pylon]: 'pylonShot',
};
const HITS: ByLayer = {
  [Layer.Ship]: 'hurt',
  [Layer.Core]: 'coreAlarm',
  [Layer.Pylon]: 'pylonHit',
};
const DEATHS: ByLayer = {
  [Layer.Ship]: 'shipDown',
  [Layer.Core]: 'coreDown',
  [Layer.AllyTroop]: 'allyDown',
  [Layer.EnemyTroop]: 'enemyTroopDown',
  [Layer.Barricade]: 'barricadeDown',
  [Layer.Parapet]: 'barricadeDown',
  [Layer.Boulder]: 'boulderDown',
};

function isWeapon(id: string): id is keyof typeof WEAPON_SOUNDS {
  return Object.hasOwn(WEAPON_SOUNDS, id);
}

function soundOfShot({ weapon, layer, kind }: EventOf<'fire'>): EffectName | null {
  if (layer === Layer.Boss) return inVoiceOf(kind, 'shoots');
  if (SWUNG.includes(weapon)) return 'swing';
  if (isWeapon(weapon)) return weapon;
  return SHOTS[layer] ?? (weapon === 'siege' ? 'siegeShot' : 'troopShot');
}

function soundOfHit({ layer, lost, by, cause }: EventOf<'hit'>): EffectName | null {
  if (lost <= 0) return null;
  if (layer === Layer.Barricade) return 'creak';
  if (by !== 'ship') return HITS[layer] ?? null;
  if (isWeapon(cause) && SWUNG.includes(cause)) return cause;
  return layer === Layer.Boss ? 'bossHit' : 'hit';
}

function soundOfDeath({ layer, elite, radius, cause, kind }: EventOf<'death'>): EffectName | null {
  if (layer === Layer.Boss) return inVoiceOf(kind, 'dies');
  // Its fall has been heard.
  if (cause === 'pit') return null;
  if (layer === Layer.Swarm) return elite || radius >= HEAVY_RADIUS ? 'heavyKill' : 'kill';
  return DEATHS[layer] ?? null;
}

function soundOfBlast({ cause, radius }: EventOf<'blast'>): EffectName {
  if (cause === 'shockwave') return 'shockwave';
  return radius >= BIG_BLAST_RADIUS ? 'bigBlast' : 'blast';
}

function soundOfTally({ kills }: EventOf<'throwEnd'>): EffectName | null {
  if (kills >= GREAT_THROW_KILLS) return 'greatTally';
  return kills >= FAIR_THROW_KILLS ? 'tally' : null;
}

/** The effect that an event asks for, if any. */
export function soundOf(event: GameEvent): EffectName | null {
  switch (event.type) {
    case 'fire':
      return soundOfShot(event);
    case 'hit':
      return soundOfHit(event);
    case 'death':
      return soundOfDeath(event);
    case 'blast':
      return soundOfBlast(event);
    case 'flourish':
      return event.shape !== 'arc' && event.reach >= LOUD_FLOURISH_REACH ? 'blast' : null;
    case 'deflect':
      return `${event.from}Deflect`;
    case 'heal':
      return event.layer === Layer.Ship ? 'repair' : 'mend';
    case 'telegraph':
      return event.byBoss ? inVoiceOf(event.cause, 'warns') : 'telegraph';
    case 'bossArrive':
      return inVoiceOf(event.kind, 'arrives');
    case 'bossPhase':
      return inVoiceOf(event.kind, 'rages');
    case 'bossBreak':
      return inVoiceOf(event.kind, 'breaks');
    case 'rival':
      return `rival-${event.act}`;
    case 'podLaunch':
      return event.team === 'ally' ? 'podLaunch' : null;
    case 'podLand':
      return event.team === 'ally' ? 'podLand' : 'enemyPodLand';
    case 'fall':
      return event.layer === Layer.Boulder ? 'heavyFall' : 'fall';
    case 'milestone':
      return event.deed;
    case 'lift':
      return event.fullness < FULL_GRIP ? 'lift' : 'gripFull';
    case 'throwEnd':
      return soundOfTally(event);
    case 'catch':
    case 'heave':
      return 'gripFull';
    case 'revive':
      return 'podLand';
    case 'wallStrain':
      return event.strain < CRACKING ? 'creak' : 'wallGroan';
    case 'enlist':
      return 'mend';
    case 'dropRefused':
    case 'gripRefused':
    case 'rallyRefused':
      return 'refuse';
    // An ending has its own piece of music.
    case 'ending':
    case 'engage':
    case 'disengage':
      return null;
    // A new kind of event fails to compile here until it has an effect of its name, or a case above.
    default:
      return event.type;
  }
}
