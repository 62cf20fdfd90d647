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
  ['bossDown', event('death', { layer: Layer.Boss })],
  ['swarmShot', event('fire', { weapon: 'sniper' })],
  ['troopShot', event('fire', { weapon: 'gunner', layer: Layer.AllyTroop })],
  ['pylonDeflect', event('deflect', { from: 'pylon' })],
  ['bossTelegraph', event('telegraph', { cause: 'juggernaut', byBoss: true })],
  ['podLand', event('podLand', { team: 'ally' })],
  ['enemyPodLand', event('podLand')],
  ['refuse', event('dropRefused')],
])('case %# sounds as %s', (effect, happening) => {
  expect(soundOf(happening)).toBe(effect);
});
