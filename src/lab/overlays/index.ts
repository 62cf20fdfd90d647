// Draws the Lab's marks over the game's picture. It only reads the present world.
import { detectionRange, fightingDistance, livingIndex, NONE, type Point, pointAt } from '../../sim/read';
import type { Picture } from '../../view/renderer';
import { appraise } from '../appraisal';
import type { Lab } from '../lab';
import { drawGhost } from './ghost';
import { drawFights, drawRanges, drawSubPaths } from './lanes';
import { drawForces, drawGrid, drawMasses, drawVelocities } from './physics';
import { INK, Sketch } from './sketch';

const RING_GAP_HAIRS = 4;
const DASHES = [4, 5];

function drawSelection(sketch: Sketch, { playback, world }: Lab): void {
  const index = livingIndex(world, playback.selected);
  if (index === NONE) return;
  const disc = sketch.discOf(index);
  sketch.circle(disc, disc.radius + RING_GAP_HAIRS * sketch.hair);
  sketch.stroke(INK.plain, 1, 2);

  const troop = world.troops.get(playback.selected);
  if (!troop) return;
  sketch.circle(disc, detectionRange(world, troop.kind));
  sketch.stroke(INK.plain, 0.7);
  sketch.circle(disc, fightingDistance(troop.kind));
  sketch.stroke(INK.plain, 0.45, 1, DASHES);
  for (const { index: candidate, score, isTarget } of appraise(world, troop)) {
    const colour = isTarget ? INK.velocity : INK.plain;
    sketch.line(disc, sketch.discOf(candidate));
    sketch.stroke(colour, isTarget ? 1 : 0.5, isTarget ? 2 : 1, isTarget ? [] : DASHES);
    sketch.label(score.total.toFixed(0), sketch.discOf(candidate), colour);
  }
}

/** Blasts that have yet to go off. */
function drawCharges(sketch: Sketch, { document, world }: Lab): void {
  for (const { tick, blast } of document.scenario.script) {
    if (!blast || tick < world.tick) continue;
    sketch.circle(pointAt(blast.at), blast.radius);
    sketch.stroke(INK.force, 0.9, 1.5, DASHES);
    sketch.label(`Blast at tick ${tick}`, { ...pointAt(blast.at), radius: 0 }, INK.force);
  }
}

function drawReach(sketch: Sketch, { tools }: Lab, pointer: Point): void {
  const colour = tools.current === 'erase' ? INK.danger : tools.current === 'blast' ? INK.force : INK.plain;
  sketch.circle(pointer, tools.reach);
  sketch.fill(colour, 0.08);
  sketch.circle(pointer, tools.reach);
  sketch.stroke(colour, 0.8, 1.2);
}

/** `pointer` is where it hovers on the screen, if it does. The canvas must be clear. */
export function drawOverlays(
  context: CanvasRenderingContext2D,
  lab: Lab,
  picture: Picture,
  pointer: Point | null,
): void {
  const sketch = new Sketch(context, picture, lab.camera);
  const { overlays } = lab;
  const ghost = lab.ghost();
  if (ghost) drawGhost(sketch, ghost, picture.blend);
  if (overlays.has('grid')) drawGrid(sketch);
  if (overlays.has('subPaths')) drawSubPaths(sketch);
  if (overlays.has('ranges')) drawRanges(sketch);
  if (overlays.has('fights')) drawFights(sketch);
  if (overlays.has('velocities')) drawVelocities(sketch);
  if (overlays.has('forces')) drawForces(sketch, lab.probe.pushes);
  if (overlays.has('masses')) drawMasses(sketch);
  drawSelection(sketch, lab);
  if (lab.paused) drawCharges(sketch, lab);
  if (pointer && lab.tools.reach > 0) drawReach(sketch, lab, lab.camera.toWorld(pointer));
}

/** False when `drawOverlays` would draw nothing, which spares the browser a second canvas to repaint. */
export function hasOverlays(
  { overlays, playback, paused, pinned, tools }: Lab,
  pointer: Point | null,
): boolean {
  const hasMarks = overlays.size > 0 || playback.selected !== NONE || pinned !== null;
  return hasMarks || paused || (pointer !== null && tools.reach > 0);
}
