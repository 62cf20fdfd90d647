import { type Arena, clamp, type Point } from '../sim/read';
import { catchUp, mix } from './easing';

/** The part of the world on the screen, by its centre. */
export interface Viewport extends Point, Arena {}

/** What the camera follows. */
export interface Focus extends Point {
  velocity: Point;
  aim: Point;
  /** Something else to keep in view, and the share of the way to it that the view leans. */
  anchor?: Point & { share: number };
  /** For two ships, the box round both, of which this is the middle. */
  span?: Arena;
  /** Where on the screen it is kept, from the middle, as shares of the view's width and height. */
  offCentre?: Point;
}

const STANDARD_ASPECT = 16 / 9;
export const STANDARD_HEIGHT = 144;
/** However wide the screen, this much is seen above and below. */
const LEAST_HEIGHT = 120;

const LEAD_SECONDS = 0.24;
const AIM_LEAD = 6;
const MOST_LEAD = 20;
const LEAD_LAG_SECONDS = 0.45;
const FOLLOW_LAG_SECONDS = 0.07;
const ZOOM_LAG_SECONDS = 2.5;
/** How far past the arena the view may go, as a share of it. It keeps the ship from under the HUD and the thumbs. */
const OVERHANG = 0.32;

/** The room that is kept round two ships, which is also what keeps them from under the HUD. */
const BERTH: Arena = { width: 44, height: 38 };
/** The view opens at once for ships that part, and closes at leisure. */
const SPREAD_LAG_SECONDS = { opening: 0.12, closing: 1.5 };

const MOST_EMPHASIS = 2.2;

/** The least pull-back is enough to show all of the Core's wall. */
const FLOOD = { fewest: 150, most: 100_000, leastPullBack: 1.7, mostPullBack: 702 / STANDARD_HEIGHT };
/** As a share of the view, so that the ship never leaves its middle. */
const MOST_LEAN = 0.22;

const CENTRE: Point = { x: 0, y: 0 };
const CLEAR_OF_TITLE = { wide: { x: 0.18, y: 0.02 }, upright: { x: 0, y: -0.22 } };

export function sees(view: Viewport, x: number, y: number, margin: number): boolean {
  return Math.abs(x - view.x) <= view.width / 2 + margin && Math.abs(y - view.y) <= view.height / 2 + margin;
}

/** Every shape of screen sees about the same area. */
export function heightAt(aspect: number): number {
  return Math.max(LEAST_HEIGHT, STANDARD_HEIGHT * Math.sqrt(STANDARD_ASPECT / aspect));
}

/** How many times farther out the camera stands for a tide, whose width goes by the root of its number. */
export function pullBackFor(swarmCount: number): number {
  const share = clamp((swarmCount - FLOOD.fewest) / (FLOOD.most - FLOOD.fewest), 0, 1);
  return mix(FLOOD.leastPullBack, FLOOD.mostPullBack, Math.sqrt(share));
}

/** How much to enlarge what must stay easy to find. It makes up only part of the camera's distance. */
export function emphasisOf({ width, height }: Viewport): number {
  return clamp((Math.min(width, height) / STANDARD_HEIGHT) ** 0.6, 1, MOST_EMPHASIS);
}

/** The middle of what the title's menu leaves open: its right, or on an upright screen the gap under the logo. */
export function clearOfTitle(aspect: number): Point {
  return aspect > 1 ? CLEAR_OF_TITLE.wide : CLEAR_OF_TITLE.upright;
}

function heightToHold({ width, height }: Arena, aspect: number): number {
  return Math.max(height + 2 * BERTH.height, (width + 2 * BERTH.width) / aspect);
}

export class Camera implements Viewport {
  x = 0;
  y = 0;
  height = STANDARD_HEIGHT;
  aspect = STANDARD_ASPECT;
  private pullBack = 1;
  /** How much farther back it stands to hold two ships. */
  private spread = 1;
  private readonly lead: Point = { x: 0, y: 0 };

  get width(): number {
    return this.height * this.aspect;
  }

  /** Infinite `seconds` snap it into place. Without a focus it stays where it is. */
  follow(focus: Focus | null, arena: Arena, pullBack: number, seconds: number): void {
    this.pullBack = mix(this.pullBack, pullBack, catchUp(seconds, ZOOM_LAG_SECONDS));
    const height = heightAt(this.aspect) * this.pullBack;
    if (focus) this.spreadTo(focus.span ? heightToHold(focus.span, this.aspect) / height : 1, seconds);
    this.height = height * this.spread;
    if (!focus) return;
    this.leadTowards(focus, seconds);
    if (focus.span) this.keepInView(focus.span);
    const roomX = Math.max(0, (arena.width - this.width) / 2 + this.width * OVERHANG);
    const roomY = Math.max(0, (arena.height - this.height) / 2 + this.height * OVERHANG);
    const share = catchUp(seconds, FOLLOW_LAG_SECONDS);
    const { offCentre = CENTRE } = focus;
    this.x = mix(this.x, clamp(focus.x + this.lead.x, -roomX, roomX) - offCentre.x * this.width, share);
    this.y = mix(this.y, clamp(focus.y + this.lead.y, -roomY, roomY) - offCentre.y * this.height, share);
  }

  lookAt(place: Point & { height: number }): void {
    this.x = place.x;
    this.y = place.y;
    this.height = place.height;
  }

  private spreadTo(wanted: number, seconds: number): void {
    const lag = wanted > this.spread ? SPREAD_LAG_SECONDS.opening : SPREAD_LAG_SECONDS.closing;
    this.spread = mix(this.spread, Math.max(1, wanted), catchUp(seconds, lag));
  }

  /** Gives up as much of the lead as would take either ship off the screen. */
  private keepInView(span: Arena): void {
    const roomX = Math.max(0, (this.width - span.width) / 2 - BERTH.width);
    const roomY = Math.max(0, (this.height - span.height) / 2 - BERTH.height);
    this.lead.x = clamp(this.lead.x, -roomX, roomX);
    this.lead.y = clamp(this.lead.y, -roomY, roomY);
  }

  private leadTowards({ x, y, velocity, aim, anchor = { x, y, share: 0 } }: Focus, seconds: number): void {
    const leanX = clamp((anchor.x - x) * anchor.share, -this.width * MOST_LEAN, this.width * MOST_LEAN);
    const leanY = clamp((anchor.y - y) * anchor.share, -this.height * MOST_LEAN, this.height * MOST_LEAN);
    const wantedX = leanX + clamp(velocity.x * LEAD_SECONDS + aim.x * AIM_LEAD, -MOST_LEAD, MOST_LEAD);
    const wantedY = leanY + clamp(velocity.y * LEAD_SECONDS + aim.y * AIM_LEAD, -MOST_LEAD, MOST_LEAD);
    const share = catchUp(seconds, LEAD_LAG_SECONDS);
    this.lead.x = mix(this.lead.x, wantedX, share);
    this.lead.y = mix(this.lead.y, wantedY, share);
  }
}
