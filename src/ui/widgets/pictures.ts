// The SVG files in assets/, which are bundled as text so that a menu never waits for one.
const SOURCES = import.meta.glob<string>('../../../assets/{icons,sprites}/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The attributes of an SVG `image`. A sprite's box is in world units, round its centre. */
export interface Drawing {
  href: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `path` is as in assets/, without the extension. */
export function pictureOf(path: string): Drawing | null {
  const source = SOURCES[`../../../assets/${path}.svg`];
  if (!source) return null;
  const [x, y, width, height] = (/viewBox="([^"]+)"/.exec(source)?.[1] ?? '').split(' ').map(Number);
  return { href: `data:image/svg+xml,${encodeURIComponent(source)}`, x, y, width, height };
}
