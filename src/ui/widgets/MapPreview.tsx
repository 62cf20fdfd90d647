import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { type MapDefinition, STRUCTURE_RADIUS } from '../../sim/read';

/** Structures are drawn larger than life, to be seen at this size. */
const EMPHASIS = 1.25;

export function MapPreview({ map }: { map: MapDefinition }): JSX.Element {
  const { arena, lanes, rocks, features, core, gate, pylons, spawnZones } = map;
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
      {spawnZones.map(({ x, y, radius }, index) => (
        <circle key={index} class="map-zone" cx={x} cy={y} r={radius} />
      ))}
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
      {rocks.map(({ x, y, radius }, index) => (
        <circle key={index} class="map-rock" cx={x} cy={y} r={radius} />
      ))}
      {features.map(({ kind, x, y, radius }, index) => (
        <circle key={index} class="map-feature" data-kind={kind} cx={x} cy={y} r={radius} />
      ))}
      {pylons.map(({ x, y }, index) => (
        <circle key={index} class="map-enemy" cx={x} cy={y} r={STRUCTURE_RADIUS.pylon * scale} />
      ))}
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
