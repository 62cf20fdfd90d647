import { expect, test } from 'vitest';
import { FEATS } from '../../src/content/feats';
import { Story } from '../../src/ui/run/Charts';
import { Unlocks } from '../../src/ui/run/Unlocks';
import { endedRun } from '../progress/runs';

const curve = [0, 40, 90].map((kills) => ({ kills, front: 1 }));

function kindsIn(node): string[] {
  if (Array.isArray(node)) return node.flatMap(kindsIn);
  if (!node?.props) return [];
  if (node.props.kind) return [node.props.kind];
  return kindsIn(typeof node.type === 'function' ? node.type(node.props) : node.props.children);
}

test.each([
  ['campaign', ['front']],
  ['flood', ['kills']],
])('the result of a %s charts %j', (mode, kinds) => {
  expect(kindsIn(Story({ run: endedRun({ options: { mode }, tally: { curve } }) }))).toEqual(kinds);
});

test('a new curse and other unlocks come before the feats that only pay', () => {
  const [paying, unlocking] = [FEATS.find((feat) => !feat.unlocks), FEATS.find((feat) => feat.unlocks)];
  const [curse, feats] = Unlocks({ feats: [paying, unlocking], curseOpened: 1 }).props.children;
  expect(curse.props.class).toBe('unlock');
  expect(feats.map(({ key }) => key)).toEqual([unlocking.id, paying.id]);
});
