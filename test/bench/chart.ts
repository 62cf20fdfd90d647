// The time of a tick against the number of bodies, on logarithmic axes.
import { whole } from './parts/part';

interface Series {
  name: string;
  counts: readonly number[];
  results: readonly { milliseconds: number; packed: boolean }[];
}

const SIZE = { width: 720, height: 400 };
const PLOT = { left: 76, right: 550, top: 48, bottom: 350 };
const INK = { paper: '#0d1220', rule: '#273049', text: '#c4cde3' };
const COLOURS = ['#4fe3ff', '#ff7ab8', '#7aa2ff', '#ff8a5c', '#c79bff', '#8fdc7a', '#f2cf5b'];
const FRAME_MILLISECONDS = 1000 / 60;
const LABEL_HEIGHT = 16;

function logScale(least: number, most: number, from: number, to: number) {
  return (value: number) =>
    Math.round(from + ((to - from) * Math.log(value / least)) / Math.log(most / least));
}

function text(x: number, y: number, words: string, anchor = 'start', colour = INK.text) {
  return `<text x="${x}" y="${y + 4}" text-anchor="${anchor}" fill="${colour}">${words}</text>`;
}

function rule(y: number, style: string) {
  return `<path d="M${PLOT.left} ${y}H${PLOT.right}" ${style}/>`;
}

/** Moves labels down until none covers the one above it. */
function spreadOut(heights: readonly number[]) {
  const placed = [...heights];
  let floor = -Infinity;
  for (const at of [...heights.keys()].sort((one, other) => heights[one] - heights[other])) {
    floor = placed[at] = Math.max(heights[at], floor + LABEL_HEIGHT);
  }
  return placed;
}

/** The first series is Breakline's, and has every count. */
export function drawChart(series: readonly Series[]) {
  const { counts } = series[0];
  const powers = series.flatMap(({ results }) => results.map(({ milliseconds }) => Math.log10(milliseconds)));
  const [lowest, highest] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const decades = Array.from({ length: highest - lowest + 1 }, (_, step) => Number(`1e${lowest + step}`));
  const xOf = logScale(counts[0], counts.at(-1)!, PLOT.left + 16, PLOT.right - 8);
  const yOf = logScale(decades[0], decades.at(-1)!, PLOT.bottom, PLOT.top);
  const labels = spreadOut(series.map(({ results }) => yOf(results.at(-1)!.milliseconds)));

  const lines = series.flatMap(({ name, counts, results }, at) => {
    const colour = COLOURS[at];
    const points = results.map(({ milliseconds, packed }, size) => ({
      x: xOf(counts[size]),
      y: yOf(milliseconds),
      packed,
    }));
    const path = points.map(({ x, y }) => `${x},${y}`).join(' ');
    return [
      `<polyline points="${path}" fill="none" stroke="${colour}" stroke-width="${at === 0 ? 3.5 : 1.5}"/>`,
      ...points.map(
        ({ x, y, packed }) =>
          `<circle cx="${x}" cy="${y}" r="3.5" stroke="${colour}" fill="${packed ? colour : INK.paper}"/>`,
      ),
      text(PLOT.right + 8, labels[at], name, 'start', colour),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE.width} ${SIZE.height}" font-family="sans-serif" font-size="13">`,
    `<rect width="${SIZE.width}" height="${SIZE.height}" rx="8" fill="${INK.paper}"/>`,
    text(
      PLOT.left,
      22,
      'One tick of a settled crowd; lower is faster. A hollow mark was timed before it had packed.',
    ),
    ...decades.flatMap((decade) => [
      rule(yOf(decade), `stroke="${INK.rule}"`),
      text(PLOT.left - 8, yOf(decade), `${decade} ms`, 'end'),
    ]),
    rule(yOf(FRAME_MILLISECONDS), `stroke="${INK.text}" stroke-dasharray="3 5"`),
    text(PLOT.left + 4, yOf(FRAME_MILLISECONDS) - 10, 'A frame at 60 Hz'),
    ...counts.map((count) => text(xOf(count), PLOT.bottom + 16, whole(count), 'middle')),
    text((PLOT.left + PLOT.right) / 2, PLOT.bottom + 34, 'Bodies', 'middle'),
    ...lines,
    '</svg>\n',
  ].join('\n');
}
