// The old names, until their last importers have moved to renderer.ts.
export type { Picture, Renderer as Stage, RendererHooks as StageHooks, ViewOptions } from './renderer';
