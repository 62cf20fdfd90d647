// A stand-in for itch.io. A tall page on localhost embeds the unpacked zip from a nested path on 127.0.0.1;
// the two names make the frame cross-site, which two ports would not.
import { extname } from 'node:path';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { readFolder, zip } from '../../../scripts/itch/zip';
import { builtGameFolder, listen } from './server';

export interface Embedding {
  /** The game's own query, such as `mode=campaign&seed=1`. */
  query?: string;
  /** Each upload has a folder of its own. */
  upload?: string;
  /** The frame's permissions. */
  allow?: string;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The frame fills the window but for a strip below it, and the page starts part-way down, free to scroll both ways. */
const STRIP_HEIGHT = 40;
export const SCROLLED = 500;

function hostPage(source: string, allow: string): string {
  return `<!doctype html>
    <title>Host</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <body style="margin: 0; height: 4000px; padding-top: ${SCROLLED}px; overflow-anchor: none">
    <iframe src="${source}" allow="${allow}" style="display: block; border: 0; width: 100%; height: calc(100vh - ${STRIP_HEIGHT}px)"></iframe>
    <input aria-label="Comment">
    <script>scrollTo(0, ${SCROLLED})</script>`;
}

/** `initScripts` run in the game's page before its own. They are served in it, since WebDriver cannot add any. */
export async function startItchHost(...initScripts: (() => void)[]) {
  const files = unzipSync(zip(readFolder(builtGameFolder())));
  const scripts = initScripts.map((script) => `<script>(${script})()</script>`).join('');
  files['index.html'] = strToU8(strFromU8(files['index.html']).replace('<title>', (tag) => scripts + tag));
  const server = await listen((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, server.url);
    const path = /^\/html\/\d+\/(.+)/.exec(pathname)?.[1] ?? '';
    if (pathname === '/') {
      response.writeHead(200, { 'content-type': TYPES['.html'] });
      response.end(hostPage(searchParams.get('source')!, searchParams.get('allow')!));
    } else if (Object.hasOwn(files, path)) {
      response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
      response.end(files[path]);
    } else {
      response.writeHead(404).end();
    }
  });

  const folderOf = (upload = '1001') => `${server.url}html/${upload}/`;
  return {
    folderOf,
    addressOf({ query = '', upload, allow = 'autoplay; fullscreen; gamepad' }: Embedding) {
      const parameters = new URLSearchParams({ source: `${folderOf(upload)}index.html?${query}`, allow });
      return `http://localhost:${server.port}/?${parameters}`;
    },
    close: server.close,
  };
}
