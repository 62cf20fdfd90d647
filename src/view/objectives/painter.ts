import type { DrawContext } from '../drawContext';

export interface Painter<Memory> {
  /** Under everything that moves. */
  floor?(context: DrawContext, memory: Memory): void;
  /** Over the swarm and the solid terrain, but under the troops. */
  top?(context: DrawContext, memory: Memory): void;
}
