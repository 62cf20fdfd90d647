import type { FunctionComponent, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Tool } from '../../lab/tools';
import { useShell } from '../useShell';
import { Tabs } from '../widgets/Tabs';
import { Toolbar, Transport } from './Bars';
import { CaptureButton, GlyphButton } from './Controls';
import { FileTab, OverlaysTab, PresetsTab, RulesTab } from './PanelTabs';
import { Inspector, TickCost } from './Readouts';
import { Surface } from './Surface';
import { Timeline } from './Timeline';
import { ToolTab } from './ToolTab';
import { useLab } from './useLab';
import { useLive } from './useLive';
import { letGoOfFocus, useShortcuts } from './useShortcuts';
import './lab.css';
import './panel.css';

const TABS: readonly { name: string; Content: FunctionComponent }[] = [
  { name: 'Presets', Content: PresetsTab },
  { name: 'Tool', Content: ToolTab },
  { name: 'Rules', Content: RulesTab },
  { name: 'View', Content: OverlaysTab },
  { name: 'File', Content: FileTab },
];
const TOOL_TAB = TABS.findIndex(({ Content }) => Content === ToolTab);
const TOOLS_WITH_SETTINGS: readonly Tool[] = ['paint', 'erase', 'blast'];

/** The field's name, and the most pressing thing to say of it. */
function Caption(): JSX.Element {
  const lab = useLab();
  useLive();
  const { preset, fileName, isEdited } = lab.document.present;
  const { current, isFull } = lab.tools;
  const trouble = isFull ? 'The field is full. Erase something to paint more.' : lab.autosave.trouble;
  const editsStart = current === 'paint' || current === 'erase' || (current === 'move' && lab.paused);
  const wouldRewind = editsStart && lab.world.tick > 0;
  return (
    <div class="lab-caption" data-trouble={trouble !== null}>
      <div role="status">
        <h1>{preset?.name ?? fileName}</h1> {isEdited && <i>edited</i>}{' '}
        {trouble ??
          (wouldRewind ? 'An edit goes back to the start. To build on what you see:' : preset?.watch)}
      </div>
      {wouldRewind && !trouble && <CaptureButton />}
    </div>
  );
}

export function LabScreen(): JSX.Element {
  const lab = useLab();
  const { game, input } = useShell();
  const root = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState(0);
  const [isOpen, setOpen] = useState(true);
  useShortcuts(lab, root);

  const choose = (tool: Tool): void => {
    lab.tools.release();
    lab.change(() => (lab.tools.current = tool));
    if (TOOLS_WITH_SETTINGS.includes(tool)) setTab(TOOL_TAB);
    if (tool === 'paint') setOpen(true);
    // The panel lies where the right thumb flies.
    if (tool === 'fly' && input.device === 'touch') setOpen(false);
  };
  const { name, Content } = TABS[tab];

  return (
    <div ref={root} class="lab" inert={game.screen !== 'play'} data-flying={lab.isFlying}>
      <Surface clearing={clearing} />
      {/* After a pointer has used a control, the keys go back to the Lab and the ship. */}
      <div class="lab-layout safe-area" onClick={({ detail }) => detail > 0 && letGoOfFocus()}>
        <Transport />
        <Toolbar onChoose={choose} />
        <div ref={clearing} class="lab-clearing">
          {lab.overlays.has('cost') && <TickCost />}
          <Inspector />
        </div>
        <Caption />
        <Timeline />
        <div class="lab-side-panel" data-open={isOpen}>
          <div class="lab-panel-head panel">
            {isOpen && <Tabs names={TABS.map((each) => each.name)} selected={tab} onSelect={setTab} />}
            <GlyphButton
              glyph={isOpen ? 'close' : 'panel'}
              name={isOpen ? 'Hide the panel' : 'Show the panel'}
              code="KeyH"
              onPress={() => setOpen(!isOpen)}
            />
          </div>
          {isOpen && (
            <div key={name} class="lab-tab panel scrolls" role="tabpanel" aria-label={name}>
              <Content />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
