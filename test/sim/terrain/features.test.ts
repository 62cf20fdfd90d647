import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createBot } from '../../../src/bots';
import { playTick } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { readMap } from '../../../src/formats/map';
import { validateScenario } from '../../../src/formats/scenario';
import { stageScenario, stepStaging } from '../../../src/sim/modes/scenario/staging';
import { Flag } from '../../../src/sim/physics/bodies';
import { applyForce } from '../../../src/sim/physics/motion';
import { defaultOptions, startRun } from '../../../src/sim/run/start';
import { behaviour } from '../../../src/sim/state/behaviour';
import { positionOf, shipIndex } from '../../../src/sim/state/body';
import { byId } from '../../../src/sim/state/content';
import { frameOf } from '../../../src/sim/state/frame';
import type { Mind } from '../../../src/sim/state/kinds';

/** The template, whose middle is at (320, 160), with more objects. */
function templateWith(objects: object[], content = CONTENT) {
  const map = JSON.parse(readFileSync('assets/maps/template.tmj', 'utf8'));
  map.layers.push({ objects: objects.map((object, each) => ({ id: 100 + each, ...object })) });
  return readMap(new TextEncoder().encode(JSON.stringify(map)), 'mine.tmj', content);
}

it('a new kind needs only its behaviour and its entry to be in maps and scenarios', () => {
  const drifts = behaviour(
    'drifts',
    (): Mind => (world, _, index) => applyForce(world.bodies, index, 1000, 0),
  );
  const berg = { ...byId(CONTENT.features, 'boulder'), id: 'berg', mind: drifts() };
  const content = { ...CONTENT, features: [...CONTENT.features, berg] };

  const map = templateWith([{ type: 'berg', x: 95, y: 155, width: 10, height: 10 }], content);
  expect(map.features).toContainEqual({ kind: 'berg', x: -220, y: 0, radius: 5 });

  const staging = stageScenario(
    content,
    validateScenario({ format: 1, ticks: 60, bodies: [{ kind: 'berg', at: [0, 0] }] }, content),
  );
  for (let tick = 0; tick < 60; tick++) stepStaging(staging);
  expect(frameOf(staging.world).bodies[0].x).toBeGreaterThan(1);
});

it.each(['novice', 'expert'] as const)('the %s bot gets out of a ring of barricade', (skill) => {
  const options = { ...defaultOptions(CONTENT), seed: 3 };
  const placeIn = ({ world }) => positionOf(world, shipIndex(world));
  const start = placeIn(startRun(CONTENT, options, templateWith([])));
  const polygon = [
    [-12, -12],
    [12, -12],
    [12, 12],
    [-12, 12],
  ].map(([x, y]) => ({ x, y }));
  const run = startRun(
    CONTENT,
    options,
    templateWith([{ type: 'barricade', x: start.x + 320, y: start.y + 160, polygon }]),
  );
  const { bodies, features } = run.world;
  for (const handle of features.keys()) bodies.flags[bodies.indexOf(handle)] |= Flag.Invulnerable;
  expect(placeIn(run)).toEqual(start);

  const bot = createBot(skill, 3);
  const isOut = () => Math.hypot(placeIn(run).x - start.x, placeIn(run).y - start.y) > 25;
  while (!isOut() && run.ticks < 600) playTick(run, bot);
  expect(isOut()).toBe(true);
});
