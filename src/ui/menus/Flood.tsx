import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { changeHangar, launch } from '../../app/actions';
import { TIDES } from '../../content/flood';
import { usableHangar } from '../../progress/options';
import { recordsOf } from '../../progress/records';
import { useCompany } from '../pilots/useCompany';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Page } from '../widgets/Page';
import { clock, nameOf, whole } from '../words';

const ADVICE = ['For phones', 'For most devices', 'For a fast one', 'The whole flood'];
const BODIES_PER_DOT = 125;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** In dots: the hole in the middle, and the radius of the picture. */
const CORE_ROOM = 14;
const PICTURE_RADIUS = 30;

/** A tide packed round the Core, to scale with the others. */
function TidePicture({ tide }: { tide: number }): JSX.Element {
  const dots = Array.from({ length: tide / BODIES_PER_DOT }, (_, index) => {
    const [radius, angle] = [Math.sqrt(index + CORE_ROOM), index * GOLDEN_ANGLE];
    return `M${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}h0`;
  });
  return (
    <svg
      class="tide-picture"
      viewBox={`${-PICTURE_RADIUS} ${-PICTURE_RADIUS} ${PICTURE_RADIUS * 2} ${PICTURE_RADIUS * 2}`}
      aria-hidden="true"
    >
      <path d={dots.join('')} />
      <circle r="2" />
    </svg>
  );
}

export function Flood(): JSX.Element {
  const { game } = useShell();
  useLayoutEffect(() => game.preselectTide(), [game]);
  const { save } = game.store;
  const hangar = usableHangar(save, game.content);
  const company = useCompany('flood');
  const records = recordsOf(save, 'flood').filter(
    ({ secondShip }) => Boolean(secondShip) === Boolean(company),
  );

  return (
    <Page
      title="Flood"
      aside={
        <p>
          Flying the {nameOf(game.content, hangar.ship)}
          {company}
        </p>
      }
      actions={
        <Button class="button primary" first onPress={() => launch(game, { mode: 'flood' })}>
          Launch
        </Button>
      }
    >
      <div class="scrolls briefing">
        <p class="lede">
          Keep the wall standing through seven waves. Choose the size of the last: a deeper tide breaks walls
          sooner.
        </p>
        <div class="columns">
          {TIDES.map((tide, index) => {
            const best = records.filter(({ division }) => division === tide);
            return (
              <Button
                key={tide}
                class="tile feature"
                aria-pressed={tide === hangar.tide}
                onPress={() => changeHangar(game, { tide })}
              >
                <TidePicture tide={tide} />
                <strong>{whole(tide)}</strong>
                <span class="muted">{ADVICE[index]}</span>
                {best.length === 0 && <span class="label">No record yet</span>}
                {best.map(({ ticks, assisted, won }) => (
                  <span key={assisted} class="label">
                    {assisted ? 'Assisted' : 'Best'}{' '}
                    <b>
                      {won ? 'won, ' : ''}
                      {clock(ticks)}
                    </b>
                  </span>
                ))}
              </Button>
            );
          })}
        </div>
      </div>
    </Page>
  );
}
