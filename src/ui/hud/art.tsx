import type { JSX } from 'preact';

const SOURCES = import.meta.glob<string>(
  ['../../../assets/icons/*.svg', '../../../assets/sprites/*-ally*.svg'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

const sourceOf = (path: string): string => SOURCES[`../../../assets/${path}.svg`] ?? '';
const addressOf = (source: string): string => `data:image/svg+xml,${encodeURIComponent(source)}`;

export function Icon({ id }: { id: string }): JSX.Element {
  return <img class="icon" alt="" src={addressOf(sourceOf(`icons/${id}`))} />;
}

export function TroopPortrait({ id }: { id: string }): JSX.Element {
  return (
    <svg class="portrait" viewBox="-5 -4.4 12 8.8" aria-hidden="true">
      {[`${id}-ally`, `${id}-ally-weapon`].map((name) => {
        const source = sourceOf(`sprites/${name}`);
        const [x, y, width, height] = /viewBox="([^"]+)"/.exec(source)?.[1].split(' ') ?? [];
        return <image key={name} href={addressOf(source)} {...{ x, y, width, height }} />;
      })}
    </svg>
  );
}
