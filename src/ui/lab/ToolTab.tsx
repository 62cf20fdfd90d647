// The settings of whichever tool is in hand.
import type { JSX } from 'preact';
import type { Lab } from '../../lab/lab';
import { paintsMany } from '../../lab/paint';
import { KeyGlyph } from '../controls/KeyGlyph';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Portrait } from '../widgets/Portrait';
import { Slider, Toggle } from './Controls';

const TRAITS = [
  { trait: 'passive', name: 'Passive', hint: 'Does not steer or attack' },
  { trait: 'harmless', name: 'Harmless', hint: 'Deals no damage' },
  { trait: 'invulnerable', name: 'Invulnerable', hint: 'Takes no damage' },
] as const;

const SIDES = [
  { team: 'ally', name: 'Ally' },
  { team: 'enemy', name: 'Enemy' },
] as const;

function Palette({ lab }: { lab: Lab }): JSX.Element {
  const { content } = lab.bench;
  const { brush } = lab.tools;
  const set = (change: Partial<typeof brush>): void => lab.change(() => Object.assign(brush, change));
  const swatch = ({
    id,
    name,
    picture = id,
  }: {
    id: string;
    name: string;
    picture?: string;
  }): JSX.Element => (
    <Button
      key={id}
      class="lab-swatch"
      aria-pressed={id === brush.kind}
      sound="move"
      onPress={() => set({ kind: id })}
    >
      <Portrait id={picture} />
      {name}
    </Button>
  );
  const isRock = brush.kind === 'rock';
  const paintsOne = !isRock && (brush.radius === 0 || !paintsMany(lab.bench, brush));

  return (
    <>
      <Slider
        name="Brush size"
        {...{ min: 0, max: 60, step: 2 }}
        value={brush.radius}
        text={paintsOne ? 'One at a time' : undefined}
        onChange={(radius) => set({ radius })}
      />
      <h2 class="label">Swarm</h2>
      <div class="lab-palette">{content.swarm.map(swatch)}</div>
      <div class="lab-heading">
        <h2 class="label">Troops</h2>
        {SIDES.map(({ team, name }) => (
          <Button
            key={team}
            class="lab-side"
            data-team={team}
            aria-pressed={team === brush.team}
            onPress={() => set({ team })}
          >
            {name}
          </Button>
        ))}
      </div>
      <div class="lab-palette">
        {content.troops.map((troop) => swatch({ ...troop, picture: `${troop.id}-${brush.team}` }))}
        {swatch({ id: 'ship', name: 'Ship', picture: content.ships[0].id })}
        {swatch({ id: 'rock', name: 'Rock', picture: 'rock-1' })}
      </div>
      <h2 class="label">Bosses</h2>
      <div class="lab-palette">{content.bosses.map(swatch)}</div>
      {TRAITS.map(({ trait, ...words }) => (
        <Toggle key={trait} {...words} on={brush[trait]} onChange={(on) => set({ [trait]: on })} />
      ))}
    </>
  );
}

function BlastDials({ lab }: { lab: Lab }): JSX.Element {
  const { blast } = lab.tools;
  const dials = [
    { field: 'radius', name: 'Blast radius', min: 4, max: 80, step: 2 },
    { field: 'speed', name: 'Throw speed', min: 0, max: 400, step: 10 },
    { field: 'damage', name: 'Damage to enemies', min: 0, max: 200, step: 5 },
  ] as const;
  return (
    <>
      <p class="muted">Press the field to set off a blast. One laid while paused waits for the next tick.</p>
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

export function ToolTab({ lab }: { lab: Lab }): JSX.Element {
  const { input } = useShell();
  const { current, eraser } = lab.tools;
  switch (current) {
    case 'paint':
      return <Palette lab={lab} />;
    case 'blast':
      return <BlastDials lab={lab} />;
    case 'erase':
      return (
        <>
          <p class="muted">Sweep over bodies to take them away. A rock goes when the centre crosses it.</p>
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
          {(['move', 'fire', 'dash'] as const).map((action) => (
            <p key={action} class="lab-prompt">
              {action} <KeyGlyph input={input} action={action} />
            </p>
          ))}
        </>
      );
    case 'move':
      return (
        <>
          <p class="muted">Press a body to inspect it. Drag it to move it, or let go at speed to throw it.</p>
          <p class="muted">
            Drag the background to look round. With any tool, the right button or two fingers pan, and the
            wheel or a pinch zooms.
          </p>
        </>
      );
  }
}
