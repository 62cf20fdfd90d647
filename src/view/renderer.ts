// What the rest of the game knows of the renderer. Nothing here needs Phaser; scenes/ implements it.
import type { GameEvent, Point, Run, World } from '../sim/read';

/** What to draw in one frame. The view only reads it. */
export interface Picture {
  /** A different object from the last frame's means a new battlefield. */
  world: World;
  /** Null in a scenario. */
  run: Run | null;
  /** How far the display is from the previous tick (0) to the current one (1). */
  blend: number;
  /** Everything raised since the last frame. */
  events: readonly GameEvent[];
  /** Game time since the last frame, by which effects age; 0 while paused. */
  seconds: number;
  /** Where to look, and how many world units tall the view is. Null follows the ship. */
  camera: (Point & { height: number }) | null;
  /** What the camera follows in place of the ship, as in a replay. */
  focus?: Point;
  /** Set while it is filmed: how long this frame will last in the film. */
  filmSeconds?: number;
  /** Leaves out the reticle, the drop marker and the off-screen arrows, as behind the title. */
  backdrop: boolean;
}

export interface ViewOptions {
  /** Each from 0 (none) to 1 (full). */
  effects: number;
  shake: number;
  flash: number;
  highContrast: boolean;
}

export type Overlay = (context: CanvasRenderingContext2D) => void;

export interface RendererHooks {
  /** Called once for each displayed frame, with the real time since the last. */
  frame: (milliseconds: number) => Picture | null;
  /** Called after `frame`, for what the Lab wants drawn over that picture. */
  overlay: () => Overlay | null;
  onLoadProgress: (fraction: number) => void;
  onContextLost: () => void;
  onContextRestored: () => void;
}

export interface Renderer {
  canvas: HTMLCanvasElement;
  setOptions: (options: ViewOptions) => void;
  /** Both use CSS pixels from the top left of the page's viewport. */
  toWorld: (screen: Point) => Point;
  toScreen: (world: Point) => Point;
}
