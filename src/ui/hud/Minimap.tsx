import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MinimapPainter } from './minimapPainter';
import { useReading, type Watch } from './watch';

const readShape = ({ run: { world } }: Watch): number =>
  world.terrain.arena.width / world.terrain.arena.height;

export function Minimap({ watch }: { watch: Watch }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shape = useReading(watch, readShape);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const painter = new MinimapPainter(context);
    return watch.lastReading.subscribe(() => painter.paint(watch.run));
  }, [watch]);
  return (
    <div class="hud-minimap hud-panel" data-fades>
      <canvas ref={canvas} role="img" aria-label="Map of the sector" style={{ '--shape': shape }} />
    </div>
  );
}
