import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gameIcons } from './tools/game-icons.ts';
import { offline } from './tools/offline.ts';
import { precomputed } from './tools/precomputed.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('src/web'),
  // With hash routes, relative addresses let the page work from any folder of any static host.
  base: './',
  plugins: [react(), gameIcons(), precomputed(), offline()],
  worker: { format: 'es' },
  build: {
    outDir: fromRoot('dist/web'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
