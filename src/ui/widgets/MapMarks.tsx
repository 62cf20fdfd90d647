import type { JSX } from 'preact';
import { GATE_YARD, type MapDefinition, type Site, STRUCTURE_RADIUS } from '../../sim/read';

/** `scale` is how much larger than life a structure is drawn. */
type Marks = (map: MapDefinition, scale: number) => JSX.Element[];

function atSites(kind: string, mark: (site: Site, scale: number) => JSX.Element): Marks {
  return ({ sites }, scale) => sites.filter((site) => site.kind === kind).map((site) => mark(site, scale));
}

/** Where each objective is fought, by its id. */
const MARKS: Readonly<Partial<Record<string, Marks>>> = {
  pylons: ({ pylons }, scale) =>
    pylons.map(({ x, y }) => <circle class="map-enemy" cx={x} cy={y} r={STRUCTURE_RADIUS.pylon * scale} />),
  breach: ({ gate }) => [<circle class="map-wall" cx={gate.x} cy={gate.y} r={GATE_YARD} />],
  payload: ({ sites, lanes }, scale) =>
    sites
      .filter(({ kind }) => kind === 'payload')
      .flatMap(({ x, y, radius, lane }) => [
        <polyline class="map-way" points={lanes[lane].points.map((at) => `${at.x},${at.y}`).join(' ')} />,
        <circle class="map-bomb" cx={x} cy={y} r={radius * scale} />,
      ]),
  dam: atSites('dam', ({ x, y, radius }) => <circle class="map-dam" cx={x} cy={y} r={radius} />),
  nests: atSites('nest', ({ x, y, radius }, scale) => (
    <circle class="map-nest" cx={x} cy={y} r={radius * scale} />
  )),
};

export function MapMarks(props: { map: MapDefinition; objective: string; scale: number }): JSX.Element {
  return <>{MARKS[props.objective]?.(props.map, props.scale)}</>;
}
