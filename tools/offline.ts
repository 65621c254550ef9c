/** Builds the service worker once the page is written, with the list of the page's files inside it. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type ResolvedConfig } from 'vite';

/** Hundreds of icons become one download, from which the service worker serves each. */
function packIcons(outDir: string): void {
  const names = readdirSync(join(outDir, 'icons'));
  const icons = names.map((name) => [`icons/${name}`, readFileSync(join(outDir, 'icons', name), 'utf8')]);
  writeFileSync(join(outDir, 'icons.json'), JSON.stringify(Object.fromEntries(icons)));
}

function filesToKeep(outDir: string): { url: string; revision: string | null }[] {
  const hashOf = (name: string): string =>
    createHash('sha256')
      .update(readFileSync(join(outDir, name)))
      .digest('hex')
      .slice(0, 16);
  // An asset's name holds its hash already. Any browser with service workers reads the newer form of the fonts.
  const assets = readdirSync(join(outDir, 'assets')).filter((name) => !name.endsWith('.woff'));
  return [
    ...assets.map((name) => ({ url: `assets/${name}`, revision: null })),
    ...['icons.json', 'index.html'].map((url) => ({ url, revision: hashOf(url) })),
  ];
}

export function offline(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'offline',
    apply: 'build',
    configResolved(resolved) {
      config = resolved;
    },
    async writeBundle() {
      const { outDir } = config.build;
      packIcons(outDir);
      await build({
        configFile: false,
        root: config.root,
        logLevel: 'warn',
        define: { PAGE_FILES: JSON.stringify(filesToKeep(outDir)), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir,
          emptyOutDir: false,
          lib: { entry: 'offline/service-worker.ts', formats: ['iife'], name: 'offline', fileName: () => 'sw.js' },
        },
      });
    },
  };
}
