// The side panel's tabs, other than the tool's.
import type { JSX } from 'preact';
import { download, openFile } from '../../app/files';
import { DIALS } from '../../lab/dials';
import { type Overlay, PRESETS } from '../../lab/presets';
import { hashWorld, type Tuning } from '../../sim/read';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { useFilePicker } from '../widgets/useFilePicker';
import { whole } from '../words';
import { CaptureButton, Slider, Toggle } from './Controls';
import { useLab } from './useLab';
import { useLive } from './useLive';

const OVERLAYS: readonly { overlay: Overlay; name: string; hint: string }[] = [
  { overlay: 'grid', name: 'Grid', hint: 'The cells that find neighbours' },
  { overlay: 'velocities', name: 'Velocities', hint: 'Green: the next 0.4 s of travel' },
  { overlay: 'forces', name: 'Forces', hint: 'Gold: the sum in the last tick' },
  { overlay: 'masses', name: 'Masses', hint: 'In a crowd, only the heaviest' },
  { overlay: 'subPaths', name: 'Sub-paths', hint: 'And the one each troop holds' },
  { overlay: 'ranges', name: 'Detection ranges', hint: 'How far each troop sees' },
  { overlay: 'fights', name: 'Who fights whom', hint: 'From each troop to its target' },
  { overlay: 'cost', name: 'Tick cost', hint: 'Time spent in each system' },
];

export function PresetsTab(): JSX.Element {
  const lab = useLab();
  return (
    <>
      {PRESETS.map((preset) => (
        <Button
          key={preset.id}
          class="lab-preset"
          aria-pressed={preset === lab.document.present.preset}
          onPress={() => lab.showPreset(preset)}
        >
          {preset.name}
        </Button>
      ))}
    </>
  );
}

export function RulesTab(): JSX.Element {
  const lab = useLab();
  const { tuning } = lab.world;
  const usual = lab.content.tuning;
  const finish = (): void => lab.change(() => lab.document.finish());
  const tune = (change: Partial<Tuning>): void => {
    lab.tune(change);
    finish();
  };
  const constants = Object.keys(usual) as (keyof Tuning)[];
  return (
    <>
      <Toggle
        name="Queueing"
        hint="Chasers heed those ahead"
        on={tuning.QUEUEING > 0}
        onChange={(on) => tune({ QUEUEING: Number(on) })}
      />
      {Object.entries(DIALS).map(([group, dials]) => [
        <h2 key={group} class="label">
          {group}
        </h2>,
        Object.entries(dials).map(([constant, dial]) => (
          <Slider
            key={constant}
            {...dial}
            hint={constant}
            value={tuning[constant as keyof Tuning]}
            usual={usual[constant as keyof Tuning]}
            onChange={(value) => lab.tune({ [constant]: value })}
            onFinish={finish}
          />
        )),
      ])}
      <Button
        class="button small"
        unavailable={constants.every((constant) => tuning[constant] === usual[constant])}
        onPress={() => tune(usual)}
      >
        Restore defaults
      </Button>
    </>
  );
}

export function OverlaysTab(): JSX.Element {
  const lab = useLab();
  const { overlays } = lab;
  return (
    <>
      {OVERLAYS.map(({ overlay, ...words }) => (
        <Toggle
          key={overlay}
          {...words}
          on={overlays.has(overlay)}
          onChange={(on) => lab.change(() => (on ? overlays.add(overlay) : overlays.delete(overlay)))}
        />
      ))}
    </>
  );
}

export function FileTab(): JSX.Element {
  const lab = useLab();
  const { game } = useShell();
  const [field, pick] = useFilePicker('.json,.jsonc', (file) => void openFile(game, file, 'scenario'));
  useLive();
  const { scenario, fileName, isEdited } = lab.document.present;
  const { finalHash, hasDiverged } = lab.playback;
  const lastTick = whole(scenario.ticks);
  return (
    <>
      {field}
      <div class="lab-pair">
        <Button class="button small" onPress={pick}>
          Open
        </Button>
        <Button class="button small primary" onPress={() => download(fileName, lab.save().slice())}>
          Save
        </Button>
      </div>
      <p class="muted">
        {isEdited ? 'Edited' : 'Unedited'}. Save writes the start, rules and blasts, however far the run has
        gone.
      </p>
      <CaptureButton />
      <h2 class="label">Hash at tick {whole(lab.world.tick)}</h2>
      <code data-testid="hash">{hashWorld(lab.world)}</code>
      {hasDiverged && <p class="muted">You have flown or thrown in this run, so a replay will differ.</p>}
      <h2 class="label">At its end, tick {lastTick}</h2>
      {finalHash && <code data-testid="final-hash">{finalHash}</code>}
      <p class="muted">
        <code>breakline sim</code> ends the saved file with {finalHash ? 'this' : 'the same'} hash.
      </p>
      <Button class="button small" onPress={() => lab.goToEnd()}>
        Go to tick {lastTick}
      </Button>
    </>
  );
}
