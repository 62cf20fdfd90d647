import { ESLint } from 'eslint';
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

it.each([
  ['location.href.split("/").toSorted();', ['no-restricted-properties']],
  ['requestIdleCallback(() => 0);', ['compat/compat']],
  ['new OffscreenCanvas(1, 1);', ['compat/compat']],
  ['structuredClone([2, 1].findLast(Boolean));', []],
])('lints %s for the oldest browsers', async (code, rules) => {
  const [{ messages }] = await new ESLint().lintText(code, { filePath: 'src/ui/probe.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
