import { expect, test } from 'vitest';
import { soundOf } from '../../src/audio/effects/soundOf';
import { CONTENT } from '../../src/content';
import { event } from './events';

test('every weapon and evolution has a sound of its own, as it fires or as it strikes', () => {
  const ids = CONTENT.weapons.flatMap(({ id, evolution }) => [id, evolution.id]);
  for (const id of ids) {
    expect([soundOf(event('fire', { weapon: id })), soundOf(event('hit', { cause: id }))]).toContain(id);
  }
});

test("every boss's telegraph is the loud one", () => {
  const sounds = CONTENT.bosses.map(({ id }) => soundOf(event('telegraph', { cause: id })));
  expect(new Set(sounds)).toEqual(new Set(['bossTelegraph']));
});
