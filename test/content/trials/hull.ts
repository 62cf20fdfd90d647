import { file, hull, inFight, lanes, shotAtShip, STILL, strewOrbs, type Trial } from './support';

export const HULL_TRIALS: Record<string, Trial> = {
  plating: inFight({ script: shotAtShip(30) }, hull),
  nanites: inFight({ lanes, ship: { hp: 50 } }, hull),
  magnet: inFight({ prepare: strewOrbs(60, 20) }, (fight) => fight.events('orb').length),
  'second-wind': inFight({ script: shotAtShip(200), ship: { ...STILL, hp: 10 } }, hull),
  deflector: inFight({ script: shotAtShip(60) }, hull),
  scavenger: inFight({ ship: { hp: 50 }, prepare: strewOrbs(120, -25, 0.4) }, hull),
  undertow: inFight({ bodies: file(1, 0), prepare: strewOrbs(30, -15) }, (fight) => fight.body('file 0').x),
};
