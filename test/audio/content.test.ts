import { expect, test } from 'vitest';
import { soundOf } from '../../src/audio/effects/soundOf';
import { CONTENT } from '../../src/content';
import { stage } from '../support/stage';
import { event } from './events';

test('every weapon and evolution has a sound of its own, as it fires or as it strikes', () => {
  const ids = CONTENT.weapons.flatMap(({ id, evolution }) => [id, evolution.id]);
  for (const id of ids) {
    expect([soundOf(event('fire', { weapon: id })), soundOf(event('hit', { cause: id }))]).toContain(id);
  }
});

test.each(CONTENT.bosses)("$name's telegraphs are in its own voice", ({ id }) => {
  const fight = stage({
    bodies: [
      { kind: 'ship', at: [0, 0], invulnerable: true },
      { kind: id, at: [50, 0] },
    ],
  });
  const sounds = fight.advance(600).events('telegraph').map(soundOf);
  expect(new Set(sounds)).toEqual(new Set([`${id}-warns`]));
});
