import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import * as v from 'valibot';
import { numberIn, refuse } from '../formats/schema';
import type { Command } from './arguments';
import { print } from './output';

const LOOPBACK = '127.0.0.1';
/** A browser keeps a save for each address, so the port stays the same from one day to the next. */
const USUAL_PORT = 7326;
const PORTS = { min: 0, max: 65_535, whole: true };

const LISTEN_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'is in use',
  EACCES: 'needs more permission',
};

export const play: Command = {
  name: 'play',
  summary: 'Serve the game to this machine and print its address',
  options: { port: { value: 'N', help: `The port, or 0 for any free one (default ${USUAL_PORT})` } },
  async run(given) {
    const port = given.read('port', v.optional(numberIn(PORTS), USUAL_PORT));
    const site = join(import.meta.dirname, 'web');
    if (!existsSync(join(site, 'index.html'))) refuse(site, 'the game is not built; run npm run build');

    // `dev` looks files up for each request, so a rebuild under a running server is served and not a crash.
    const server = createServer(sirv(site, { dev: true, etag: true }));
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      refuse('--port', `${port} ${LISTEN_FAULTS[code] ?? `failed (${message})`}; choose another`);
    }
    const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    await print(`Breakline is at ${address}\nPress Ctrl+C to stop.\n`);
  },
};
