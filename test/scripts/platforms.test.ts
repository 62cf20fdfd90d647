import { subset } from 'semver';
import { expect, it } from 'vitest';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';

it('admits no version of Node that a dependency refuses', () => {
  const refusing = Object.entries(packages).filter(
    ([, entry]) => 'engines' in entry && !subset(engines.node, entry.engines.node ?? '*'),
  );
  expect(refusing.map(([path]) => path)).toEqual([]);
});
