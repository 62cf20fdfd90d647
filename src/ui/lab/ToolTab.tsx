// The settings of whichever tool is in hand.
import type { JSX } from 'preact';
import { KeyGlyph } from '../controls/KeyGlyph';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Portrait } from '../widgets/Portrait';
import { Slider, Toggle } from './Controls';
import { useLab } from './useLab';

const TRAITS = [
  { trait: 'passive', name: 'Passive', hint: 'Does not steer or attack' },
  { trait: 'harmless', name: 'Harmless', hint: 'Deals no damage' },
  { trait: 'invulnerable', name: 'Invulnerable', hint: 'Takes no damage' },
] as const;

const SIDES = [
  { team: 'ally', name: 'Ally' },
  { team: 'enemy', name: 'Enemy' },
] as const;

function Palette(): JSX.Element {
  const lab = useLab();
  const { brushes, brush, settings } = lab.tools;
  const set = (change: Partial<typeof settings>): void => lab.change(() => Object.assign(settings, change));
  const paintsOne = brush.lays === 'one' || (brush.lays === 'many' && settings.radius === 0);
  const sides = SIDES.map(({ team, name }) => (
    <Button
      key={team}
      class="lab-side"
      data-team={team}
      aria-pressed={team === settings.team}
      onPress={() => set({ team })}
    >
      {name}
    </Button>
  ));

  return (
    <>
      <Slider
        name="Brush size"
        {...{ min: 0, max: 60, step: 2 }}
        value={settings.radius}
        text={brush.lays === 'line' ? 'Drag a line' : paintsOne ? 'One at a time' : undefined}
        onChange={(radius) => set({ radius })}
      />
      {[...new Set(brushes.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <div class="lab-heading">
            <h2 class="label">{group}</h2>
            {group === 'Troops' && sides}
          </div>
          <div class="lab-palette">
            {brushes
              .filter((each) => each.group === group)
              .map(({ id, name, picture = id }) => (
                <Button
                  key={id}
                  class="lab-swatch"
                  aria-pressed={id === brush.id}
                  sound="move"
                  onPress={() => set({ kind: id })}
                >
                  <Portrait id={group === 'Troops' ? `${picture}-${settings.team}` : picture} />
                  {name}
                </Button>
              ))}
          </div>
        </section>
      ))}
      {TRAITS.map(({ trait, ...words }) => (
        <Toggle key={trait} {...words} on={settings[trait]} onChange={(on) => set({ [trait]: on })} />
      ))}
    </>
  );
}

function BlastDials(): JSX.Element {
  const lab = useLab();
  const { blast } = lab.tools;
  const dials = [
    { field: 'radius', name: 'Blast radius', min: 4, max: 80, step: 2 },
    { field: 'speed', name: 'Throw speed', min: 0, max: 400, step: 10 },
    { field: 'damage', name: 'Damage to enemies', min: 0, max: 200, step: 5 },
  ] as const;
  return (
    <>
      <p class="muted">
        Press the field to set off a blast. It goes off at the same tick in every replay, until you erase it.
      </p>
      {dials.map(({ field, ...dial }) => (
        <Slider
          key={field}
          {...dial}
          value={blast[field]}
          onChange={(value) => lab.change(() => (blast[field] = value))}
        />
      ))}
    </>
  );
}

export function ToolTab(): JSX.Element {
  const lab = useLab();
  const { input } = useShell();
  const { current, eraser } = lab.tools;
  switch (current) {
    case 'paint':
      return <Palette />;
    case 'blast':
      return <BlastDials />;
    case 'erase':
      return (
        <>
          <p class="muted">
            Sweep over bodies and blasts to take them away. A rock or a pit goes when the centre crosses it.
          </p>
          <Slider
            name="Eraser size"
            {...{ min: 1, max: 60, step: 1 }}
            value={eraser.radius}
            onChange={(radius) => lab.change(() => (eraser.radius = radius))}
          />
        </>
      );
    case 'fly':
      return (
        <>
          <p class="muted">
            The ship flies as it does in a run, and the camera follows. If there is none, paint one.
          </p>
          {(['move', 'fire', 'dash', 'grip', 'rally'] as const).map((action) => (
            <p key={action} class="lab-prompt">
              {action} <KeyGlyph input={input} action={action} />
            </p>
          ))}
        </>
      );
    case 'move':
      return (
        <>
          <p class="muted">
            Press a body to inspect it. While paused, drag it to set where it starts. While time runs, throw
            it.
          </p>
          <p class="muted">
            Drag the background to look round. With any tool, the right button or two fingers pan, and the
            wheel or a pinch zooms.
          </p>
        </>
      );
  }
}
