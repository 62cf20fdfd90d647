import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs `breakline play` on a free port for as long as `visit` takes. */
export async function whileServing(program: string, visit: (address: string) => Promise<void>) {
  const server = spawn(process.execPath, [program, 'play', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), closed]);
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(greeting));
    if (!address) throw new Error(`The server gave no address: ${greeting}`);
    await visit(address[0]);
  } finally {
    server.kill();
    await closed;
  }
}
