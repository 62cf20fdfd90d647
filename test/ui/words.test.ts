import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content';
import { IMPETUSES } from '../../src/sim/state/impetus';
import { CAUSE_NAMES, nameOfCause, signed } from '../../src/ui/words';

test('every cause of damage that the rules spell out has a name, and no name is left over', () => {
  const sources = ['src/sim', 'src/content'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8')),
  );
  const causes = [...sources.join('').matchAll(/\b(?:cause:|CAUSE =) '([\w-]+)'/g)].map(([, cause]) => cause);
  expect(new Set([...causes, ...IMPETUSES])).toEqual(new Set(CAUSE_NAMES.keys()));
});

test('any other cause is named by the entry that has its id', () => {
  const { weapons, upgrades, twists, curses, troops, swarm, bosses } = CONTENT;
  const evolutions = weapons.map(({ evolution }) => evolution);
  for (const { id, name } of [
    weapons,
    evolutions,
    upgrades,
    CONTENT.keystones,
    CONTENT.rewards,
    twists,
    curses,
    troops,
    swarm,
    bosses,
  ].flat()) {
    expect(nameOfCause(CONTENT, id), id).toBe(name);
  }
});

test.each([
  ['anvil', 'Ramming'],
  ['pod', 'Pod landings'],
  ['pylon', 'Pylon'],
  ['from-another-version', 'From another version'],
  ['constructor', 'Constructor'],
])('the cause %s reads as %s', (cause, name) => {
  expect(nameOfCause(CONTENT, cause)).toBe(name);
});

test('a payment has a sign, so that it is not taken for a count', () => {
  expect([5, 1200, -30].map(signed)).toEqual(['+5', '+1,200', '−30']);
});
