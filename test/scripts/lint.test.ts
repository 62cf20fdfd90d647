// The architecture and the oldest browsers rest on these rules, so each is shown to fire.
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

async function rulesBroken(folder: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/probe.ts` });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  ['app', '../sim', true],
  ['view', '../sim/read', true],
  ['view', '../sim', false],
  ['app', '../sim/state/world', false],
  ['view', '../ui/words', false],
  ['app', 'phaser', false],
  ['sim/run', '../../content', false],
  ['sim/run', '../systems/spawn', true],
  ['sim/physics', '../state/world', false],
  ['sim/systems/pilots', '../combat/damage', true],
  ['sim/systems/combat', '../pilots/dash', false],
])('%s may import %s: %s', async (folder, path, allowed) => {
  const rules = await rulesBroken(folder, `export * from '${path}';`);
  expect(rules).toEqual(allowed ? [] : ['no-restricted-imports']);
});

it.each([
  ['ui', 'export const isFlood = location.hash === "flood";', ['no-restricted-syntax']],
  ['sim/run', 'switch (String(1)) { case "daily": }', ['no-restricted-syntax']],
  ['sim/run', 'Math.sin(1);', ['no-restricted-syntax']],
  ['bots', 'Date.now();', ['no-restricted-globals']],
  ['ui', 'location.href.split("/").toSorted();', ['no-restricted-properties']],
  ['ui', 'requestIdleCallback(() => 0);', ['compat/compat']],
  ['ui', 'new OffscreenCanvas(1, 1);', ['compat/compat']],
  ['ui', 'structuredClone([2, 1].findLast(Boolean));', []],
])('in %s, %s breaks %j', async (folder, code, rules) => {
  expect(await rulesBroken(folder, code)).toEqual(rules);
});
