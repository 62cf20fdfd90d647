import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { type Disc, type MapDefinition, Random, scatter, STRUCTURE_RADIUS } from '../../sim/read';
import { MapMarks } from './MapMarks';

/** Structures are drawn larger than life, to be seen at this size. */
const EMPHASIS = 1.25;
/** The boulders shown are one of the ways that they may lie. */
const PREVIEW_SEED = 1;

/** One path whose stroke lies under its fill, so that discs which overlap share an outline. */
function Discs({ class: name, discs }: { class: string; discs: readonly Disc[] }): JSX.Element {
  const outline = ({ x, y, radius }: Disc): string =>
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  return <path class={name} paint-order="stroke" d={discs.map(outline).join('')} />;
}

export function MapPreview({
  map,
  objective = map.objective,
}: {
  map: MapDefinition;
  objective?: string;
}): JSX.Element {
  const { arena, lanes, rocks, core, gate, spawnZones } = map;
  const { features } = useMemo(() => scatter(map, new Random(PREVIEW_SEED)), [map]);
  const pits = features.filter(({ kind }) => kind === 'pit');
  const gradient = useId();
  const scale = (EMPHASIS * arena.width) / 640;
  const paths = lanes.map(({ points }) => points.map(({ x, y }) => `${x},${y}`).join(' '));
  const gateSize = STRUCTURE_RADIUS.gate * scale;
  return (
    <svg
      class="map-preview"
      viewBox={`${-arena.width / 2} ${-arena.height / 2} ${arena.width} ${arena.height}`}
      role="img"
      aria-label={`${map.name}: ${lanes.length} lanes and ${rocks.length} rocks`}
    >
      <linearGradient
        id={gradient}
        gradientUnits="userSpaceOnUse"
        x1={core.x}
        y1={core.y}
        x2={gate.x}
        y2={gate.y}
      >
        <stop offset="0.35" stop-color="var(--ally)" />
        <stop offset="0.65" stop-color="var(--enemy)" />
      </linearGradient>
      <Discs class="map-zone" discs={spawnZones} />
      <g stroke={`url(#${gradient})`} fill="none" stroke-linejoin="round" stroke-linecap="round">
        <g opacity="0.22">
          {paths.map((points, index) => (
            <polyline key={index} points={points} stroke-width={lanes[index].width} />
          ))}
        </g>
        {paths.map((points, index) => (
          <polyline key={index} points={points} stroke-width={2 * scale} />
        ))}
      </g>
      <Discs class="map-pit" discs={pits} />
      <Discs class="map-rock" discs={rocks} />
      <Discs class="map-stone" discs={features.filter(({ kind }) => kind !== 'pit')} />
      <MapMarks map={map} objective={objective} scale={scale} />
      <circle class="map-core" cx={core.x} cy={core.y} r={STRUCTURE_RADIUS.core * scale} />
      <rect
        class="map-enemy"
        x={gate.x - gateSize}
        y={gate.y - gateSize}
        width={gateSize * 2}
        height={gateSize * 2}
        rx={gateSize / 3}
      />
    </svg>
  );
}
