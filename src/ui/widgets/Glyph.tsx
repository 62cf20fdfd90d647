import type { JSX } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5l10 7-10 7zM19 5v14',
  stepBack: 'M15 5l-7 7 7 7',
  pin: 'M8 3h8M10 3v6l-4 5h12l-4-5V3M12 14v7',
  reset: 'M5 5v14M19 5l-10 7 10 7z',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3',
  panel: 'M3 5h18v14H3zM14 5v14',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  paint: 'M20 4l-9 8 2 2zM9 14c-4 0-3 5-6 6 5 1 8 0 8-4z',
  erase: 'M14 4l7 7-9 9H7l-4-4zM8 10l7 7M12 20h9',
  blast: 'M12 2l2.5 6 6-2.5-3 6.5 4.5 4-6.5.5L12 22l-3-5.5L2.5 17l4-5-3-6.5 6 2.5z',
  fly: 'M12 3l8 18-8-5-8 5z',
  closer: 'M12 5v14M5 12h14',
  farther: 'M5 12h14',
  frame: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  close: 'M6 6l12 12M18 6L6 18',
};

export type GlyphName = keyof typeof PATHS;

export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
