// What the pointer does. Every place here is in world units. Painting, erasing and carrying edit the document's
// start, and so return the run to it. A blast joins its script. A throw, like flying, belongs to the run alone.
import { SCENARIO_RANGES } from '../formats/limits';
import {
  byId,
  type Content,
  livingIndex,
  positionOf,
  NONE,
  type Point,
  pointAt,
  type Scenario,
  Layer,
} from '../sim/read';
import { type Brush, brushesFor, type BrushSettings } from './brushes';
import type { LabDocument } from './document';
import { everyBody, hasAction, withBodies } from './edits';
import { bodyAt, freePlaces, placeIn, spacingOf, type Sweep, touches, wallPlaces } from './field';
import type { Playback } from './playback';

export type Tool = 'move' | 'paint' | 'erase' | 'blast' | 'fly';

interface Stroke {
  does: 'paint' | 'erase' | 'carry' | 'throw';
  at: Point;
  /** From the pointer to the centre of the body it holds. */
  offset: Point;
  /** A click on a body only selects it. */
  hasMoved: boolean;
}

export class Tools {
  current: Tool = 'move';
  readonly brushes: readonly Brush[];
  readonly settings: BrushSettings = {
    kind: 'chaser',
    team: 'ally',
    radius: 10,
    passive: false,
    harmless: false,
    invulnerable: false,
  };
  readonly eraser = { radius: 8 };
  readonly blast = { radius: 24, speed: 70, damage: 0 };
  /** The last use of a tool was cut short by a limit. */
  isFull = false;
  private stroke: Stroke | null = null;

  constructor(
    private readonly content: Content,
    private readonly document: LabDocument,
    private readonly playback: Playback,
  ) {
    this.brushes = brushesFor(content);
  }

  get brush(): Brush {
    return byId(this.brushes, this.settings.kind);
  }

  /** The radius that the present tool acts on, or 0. */
  get reach(): number {
    const { current, brush } = this;
    if (current === 'paint')
      return Math.max(brush.radius, brush.lays === 'one' || brush.lays === 'line' ? 0 : this.settings.radius);
    if (current === 'erase') return this.eraser.radius;
    return current === 'blast' ? this.blast.radius : 0;
  }

  /** Time stands still under a stroke that edits the start. */
  get holdsTime(): boolean {
    return this.stroke !== null && this.stroke.does !== 'throw';
  }

  /** `tolerance` is how far a press may miss a body by. Returns false if there was nothing to act on. */
  press(at: Point, tolerance: number, isPaused: boolean): boolean {
    const { current, playback } = this;
    this.isFull = false;
    if (current === 'fly') return false;
    if (current === 'move') return this.pickUp(at, tolerance, isPaused ? 'carry' : 'throw');
    if (current === 'blast') return this.layCharge(at);
    this.stroke = { does: current, at, offset: { x: 0, y: 0 }, hasMoved: false };
    // The eraser takes what the user sees, which may by now be far from where it started.
    if (current === 'erase') this.erase({ from: at, to: at, ...this.eraser });
    if (playback.world.tick > 0) playback.restart();
    if (current === 'paint') this.paint(at, at);
    return true;
  }

  drag(to: Point): void {
    const { stroke } = this;
    if (!stroke) return;
    const from = stroke.at;
    Object.assign(stroke, { at: to, hasMoved: true });
    if (stroke.does === 'carry') this.carry(heldAt(stroke));
    if (stroke.does === 'erase') this.erase({ from, to, ...this.eraser });
    if (stroke.does === 'paint' && this.brush.lays === 'many') this.paint(from, to);
    if (stroke.does === 'paint' && this.brush.lays === 'line') stroke.at = this.extendWall(from, to);
  }

  release(): void {
    this.stroke = null;
    this.document.finish();
  }

  /** Call before each tick. */
  hold(): void {
    if (this.stroke?.does === 'throw' && this.stroke.hasMoved) this.playback.pull(heldAt(this.stroke));
  }

  private edit(change: Partial<Scenario>): void {
    this.document.edit('stroke', change);
    this.playback.restart();
  }

  private pickUp(at: Point, tolerance: number, does: Stroke['does']): boolean {
    const { world } = this.playback;
    const index = bodyAt(world, at, tolerance);
    if (index === NONE) return false;
    this.playback.selected = world.bodies.handle[index];
    const { x, y } = positionOf(world, index);
    this.stroke = { does, at, offset: { x: x - at.x, y: y - at.y }, hasMoved: false };
    return true;
  }

  /** A body born during the run, such as a splitter's chaser, has no start to change. */
  private carry(to: Point): void {
    const { cast, selected, world } = this.playback;
    if (!cast.includes(selected)) return;
    const bodies = everyBody(this.content, this.document.scenario).map((body, member) =>
      cast[member] === selected ? { ...body, at: placeIn(world, to) } : body,
    );
    this.edit({ bodies, crowds: [] });
  }

  /** A press that lays a single thing always does; otherwise only free ground is filled. */
  private paint(from: Point, to: Point): void {
    const { brush, settings } = this;
    const { world } = this.playback;
    if (brush.lays === 'line') return this.layWall([to]);
    const isSingle =
      brush.lays !== 'many' || (from === to && settings.radius < spacingOf(world, brush.radius));
    this.lay(isSingle ? [to] : freePlaces(world, { from, to, radius: settings.radius }, brush.radius));
  }

  /** Returns the place from which the wall goes on. */
  private extendWall(from: Point, to: Point): Point {
    const places = wallPlaces({ from, to, radius: this.brush.radius });
    this.layWall(places);
    return places.at(-1) ?? from;
  }

  /** It leaves a rock, or a wall that it crosses or retraces, as it is. */
  private layWall(places: readonly Point[]): void {
    const { terrain, physics } = this.playback.world;
    const isFree = ({ x, y }: Point): boolean =>
      terrain.contains(x, y, 0) && physics.space.find(x, y, 0, Layer.Barricade | Layer.Rock) === 0;
    this.lay(places.filter(isFree));
  }

  private lay(wanted: readonly Point[]): void {
    const { brush, settings } = this;
    const { scenario } = this.document;
    const { world } = this.playback;
    const places = wanted.slice(0, Math.max(0, brush.room(scenario))).map((place) => placeIn(world, place));
    this.isFull ||= places.length < wanted.length;
    if (places.length > 0) this.edit(brush.add(scenario, places, settings, world));
  }

  /** Takes the bodies that the sweep touches, the rocks and pits that its centre crosses, and the blasts centred in it. */
  private erase(sweep: Sweep): void {
    const { scenario } = this.document;
    const { cast, world } = this.playback;
    const isTouched = cast.map((handle) => {
      const index = livingIndex(world, handle);
      return index !== NONE && touches(sweep, positionOf(world, index), world.bodies.radius[index]);
    });
    const [rocks, pits] = [scenario.rocks, scenario.pits].map((discs) =>
      discs.filter(({ at, radius }) => !touches({ ...sweep, radius }, pointAt(at))),
    );
    const script = scenario.script.map((entry) =>
      entry.blast && touches(sweep, pointAt(entry.blast.at)) ? { ...entry, blast: undefined } : entry,
    );
    if (isTouched.includes(true)) {
      const bodies = everyBody(this.content, scenario).filter((_, member) => !isTouched[member]);
      this.edit({ rocks, pits, ...withBodies({ script }, bodies) });
    } else if (
      rocks.length + pits.length < scenario.rocks.length + scenario.pits.length ||
      script.some((entry, index) => entry !== scenario.script[index])
    ) {
      this.edit({ rocks, pits, script: script.filter(hasAction) });
    }
  }

  /** The run goes on, since it is still the one that the longer script gives. */
  private layCharge(at: Point): boolean {
    const { world } = this.playback;
    if (world.tick > SCENARIO_RANGES.ticks.max) return false;
    const entry = { tick: world.tick, blast: { at: placeIn(world, at), ...this.blast } };
    // First among the entries of its tick, as it is in the run.
    const script = [entry, ...this.document.scenario.script].sort((one, other) => one.tick - other.tick);
    this.document.edit('stroke', { script });
    this.playback.take.amend(this.document.scenario, entry);
    return true;
  }
}

function heldAt({ at, offset }: Stroke): Point {
  return { x: at.x + offset.x, y: at.y + offset.y };
}
