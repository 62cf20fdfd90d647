// The pictures that are taken in the studio, and how that is built.
import type { Page } from '@playwright/test';
import { build, type Plugin } from 'vite';
import { SCENES } from './scenes';
import type { Shot } from './shot';

const STUDIO_ENTRY: Plugin = {
  name: 'studio-entry',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace('/src/main.ts', '/scripts/shots/studio.ts'),
  },
};

export async function buildStudio(outDir: string): Promise<void> {
  await build({ logLevel: 'warn', plugins: [STUDIO_ENTRY], build: { outDir, emptyOutDir: true } });
}

function inStudio(name: string, scene: string): Shot {
  const prepare = (page: Page): Promise<void> => page.evaluate((wanted) => window.studio.set(wanted), scene);
  return { name, studio: true, prepare };
}

export const FIGHTS: readonly Shot[] = [
  ...Object.keys(SCENES).map((scene) => inStudio(`fight-${scene}`, scene)),
  { ...inStudio('screenshot', 'screenshot'), jpeg: true },
];
