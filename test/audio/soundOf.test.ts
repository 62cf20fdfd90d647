import { expect, test } from 'vitest';
import { soundOf } from '../../src/audio/effects/soundOf';
import { Layer } from '../../src/sim/state/layers';
import { event } from './events';

test.each([
  ['hurt', event('hit', { layer: Layer.Ship, by: 'enemy' })],
  [null, event('hit', { layer: Layer.Ship, by: 'enemy', lost: 0 })],
  [null, event('hit', { by: 'ally' })],
  ['bossHit', event('hit', { layer: Layer.Boss })],
  ['pylonHit', event('hit', { layer: Layer.Pylon, by: 'ally' })],
  ['swing', event('fire', { weapon: 'flail', layer: Layer.Ship })],
  ['wrecker', event('hit', { cause: 'wrecker' })],
  ['heavyKill', event('death', { elite: true })],
  ['shipDown', event('death', { layer: Layer.Ship })],
  ['sentinel-dies', event('death', { layer: Layer.Boss, kind: 'sentinel' })],
  ['swarmShot', event('fire', { weapon: 'sniper' })],
  ['troopShot', event('fire', { weapon: 'gunner', layer: Layer.AllyTroop })],
  ['pylonDeflect', event('deflect', { from: 'pylon' })],
  ['juggernaut-warns', event('telegraph', { cause: 'juggernaut', byBoss: true })],
  ['podLand', event('podLand', { team: 'ally' })],
  ['enemyPodLand', event('podLand')],
  ['refuse', event('dropRefused')],
  ['fall', event('fall')],
  ['heavyFall', event('fall', { layer: Layer.Boulder })],
  [null, event('death', { cause: 'pit' })],
  ['creak', event('hit', { layer: Layer.Barricade, by: 'enemy' })],
  ['barricadeDown', event('death', { layer: Layer.Barricade })],
  ['boulderDown', event('death', { layer: Layer.Boulder })],
  ['refuse', event('gripRefused')],
  ['refuse', event('rallyRefused')],
  ['lift', event('lift', { fullness: 0.5 })],
  ['gripFull', event('lift', { fullness: 1 })],
  [null, event('throwEnd', { kills: 0 })],
  ['tally', event('throwEnd', { kills: 20 })],
  ['greatTally', event('throwEnd', { kills: 200 })],
])('case %# sounds as %s', (effect, happening) => {
  expect(soundOf(happening)).toBe(effect);
});
