import { defineConfig } from 'vitest/config';
import { thirdPartyNotices } from './scripts/itch/notices';

export default defineConfig({
  // Relative addresses, because itch.io serves each upload from a new nested path.
  base: './',
  plugins: [thirdPartyNotices()],
  // Only the sound worker imports this, and finding it late would make the dev server reload the page.
  optimizeDeps: { include: ['zzfx'] },
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 2000 },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
