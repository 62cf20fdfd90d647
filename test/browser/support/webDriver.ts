// WebKitGTK, on a screen of its own since it has no headless mode, behind plain W3C WebDriver.
import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { findProgram } from './browsers';
import { listen } from './server';

const PATIENCE = 120_000;

async function post(address: string, body: object) {
  const response = await fetch(address, { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${address}: ${value.error}. ${value.message}`);
  return value;
}

export async function startWebKit() {
  const { port, url, close: freePort } = await listen(() => {});
  freePort();
  const command = ['--auto-servernum', findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']), `--port=${port}`];
  // In a process group of its own, so that the screen, the driver and the browser can be ended together.
  const group = spawn(findProgram('XVFB_RUN', ['xvfb-run']), command, { detached: true, stdio: 'ignore' });
  const close = async () => process.kill(-group.pid!);
  try {
    await expect(() => fetch(`${url}status`)).toPass({ timeout: PATIENCE });
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE } } };
    const { sessionId } = await post(`${url}session`, { capabilities });
    return { send: (path: string, body = {}) => post(`${url}session/${sessionId}/${path}`, body), close };
  } catch (error) {
    await close();
    throw error;
  }
}
