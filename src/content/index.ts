import { type Content, freeze } from '../sim/read';
import { BOSSES } from './bosses';
import { FEATURES } from './features';
import { BREAKER, FLOOD } from './flood';
import { GAME_CONFIG } from './gameConfig';
import { KEYSTONES } from './keystones';
import { MODES } from './modes';
import { OBJECTIVES } from './objectives';
import { PERKS } from './perks';
import { PROMOTION } from './promotion';
import { PROPS } from './props';
import { REWARDS } from './rewards';
import { SECTORS } from './sectors';
import { SHIPS } from './ships';
import { STRUCTURES } from './structures';
import { SWARM } from './swarm';
import { TROOPS } from './troops';
import { CURSE_RANK, CURSES, TWISTS } from './twists';
import { TWO_PILOTS } from './twoPilots';
import { UPGRADES } from './upgrades';
import { WEAPONS } from './weapons';

/** Everything that the game is made of, as the simulation is handed it. */
export const CONTENT: Content = freeze({
  tuning: GAME_CONFIG,
  ships: SHIPS,
  troops: TROOPS,
  swarm: SWARM,
  bosses: BOSSES,
  structures: STRUCTURES,
  features: FEATURES,
  props: [...PROPS, BREAKER],
  weapons: WEAPONS,
  upgrades: UPGRADES,
  keystones: KEYSTONES,
  perks: PERKS,
  twists: TWISTS,
  rewards: REWARDS,
  objectives: OBJECTIVES,
  curses: CURSES,
  curseRank: CURSE_RANK,
  promotion: PROMOTION,
  twoPilots: TWO_PILOTS,
  sectors: SECTORS,
  flood: FLOOD,
  modes: MODES,
});
