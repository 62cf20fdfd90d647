// The transport along the top, and the tools down the side.
import type { JSX } from 'preact';
import { PACES } from '../../lab/lab';
import type { Tool } from '../../lab/tools';
import { viewOfBodies } from '../../lab/viewpoint';
import { LIVING } from '../../sim/read';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { whole } from '../words';
import { GlyphButton } from './Controls';
import { useLab } from './useLab';
import { useLive } from './useLive';

const TOOLS: readonly { tool: Tool; name: string; code: string }[] = [
  { tool: 'move', name: 'Move', code: 'KeyV' },
  { tool: 'paint', name: 'Paint', code: 'KeyB' },
  { tool: 'erase', name: 'Erase', code: 'KeyX' },
  { tool: 'blast', name: 'Blast', code: 'KeyC' },
  { tool: 'fly', name: 'Fly', code: 'KeyF' },
];
const ZOOM_STEP = 1.4;

function Counters(): JSX.Element {
  const lab = useLab();
  useLive();
  const { tick, bodies } = lab.world;
  const living = bodies.layer.subarray(0, bodies.count).filter((layer) => layer & LIVING).length;
  return (
    <dl class="lab-counters">
      <div>
        <dt>Tick</dt>
        <dd>{whole(tick)}</dd>
      </div>
      <div>
        <dt>Bodies</dt>
        <dd>{whole(living)}</dd>
      </div>
    </dl>
  );
}

function History(): JSX.Element {
  const lab = useLab();
  useLive();
  const { canUndo, document } = lab;
  return (
    <div class="panel" role="group" aria-label="History">
      <GlyphButton glyph="undo" name="Undo" code="KeyZ" unavailable={!canUndo} onPress={() => lab.undo()} />
      <GlyphButton
        glyph="redo"
        name="Redo"
        code="KeyY"
        unavailable={!document.canRedo}
        onPress={() => lab.redo()}
      />
    </div>
  );
}

export function Transport(): JSX.Element {
  const lab = useLab();
  const { game } = useShell();
  const { camera } = lab;
  const slower = PACES[(PACES.indexOf(lab.pace) + 1) % PACES.length];
  const stepOnce = (): void => {
    lab.change(() => (lab.paused = true));
    game.stepOnce();
  };
  return (
    <div class="lab-transport">
      <div class="panel">
        <GlyphButton glyph="menu" name="Menu" code="Escape" onPress={() => game.pause()} />
      </div>
      <div class="panel" role="group" aria-label="Time" data-paused={lab.paused}>
        <GlyphButton glyph="reset" name="Reset" code="KeyR" onPress={() => lab.reset()} />
        <GlyphButton
          glyph={lab.paused ? 'play' : 'pause'}
          name={lab.paused ? 'Run' : 'Pause'}
          code="Space"
          onPress={() => lab.change(() => (lab.paused = !lab.paused))}
        />
        <GlyphButton glyph="step" name="Step" code="Period" onPress={stepOnce} />
        <Button
          class="lab-button lab-pace"
          aria-label={`Speed ${lab.pace}×`}
          title="Slow down"
          keys="Comma"
          sound="move"
          onPress={() => lab.change(() => (lab.pace = slower))}
        >
          {lab.pace}×
        </Button>
        <Counters />
      </div>
      <History />
      <div class="panel" role="group" aria-label="Camera">
        <GlyphButton
          glyph="farther"
          name="Zoom out"
          code="Minus"
          onPress={() => camera.zoom(1 / ZOOM_STEP)}
        />
        <GlyphButton glyph="closer" name="Zoom in" code="Equal" onPress={() => camera.zoom(ZOOM_STEP)} />
        <GlyphButton
          glyph="frame"
          name="Show all"
          code="Digit0"
          onPress={() => (camera.wanted = viewOfBodies(lab.world))}
        />
      </div>
    </div>
  );
}

export function Toolbar({ onChoose }: { onChoose: (tool: Tool) => void }): JSX.Element {
  const lab = useLab();
  const { tools } = lab;
  return (
    <div class="lab-toolbar panel" role="group" aria-label="Tools">
      {TOOLS.map(({ tool, ...button }) => (
        <GlyphButton
          key={tool}
          glyph={tool}
          chosen={tool === tools.current}
          onPress={() => onChoose(tool)}
          {...button}
        />
      ))}
    </div>
  );
}
