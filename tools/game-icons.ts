/**
 * Ships only the game-icons that the page names. Each `'gi:wolf-head'` in the source becomes `icons/wolf-head.svg`,
 * so hundreds of pictures add no script and are fetched when first shown. An unknown name fails the build.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const NAMED = /['"]gi:([a-z0-9-]+)['"]/g;

export function gameIcons(): Plugin {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = JSON.parse(readFileSync(file, 'utf8')) as { icons: Record<string, { body: string }> };
  const svgOf = (name: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icons[name]?.body}</svg>`;
  const used = new Set<string>();
  return {
    name: 'game-icons',
    enforce: 'pre',
    transform(code, id) {
      if (id.includes('/node_modules/') && !id.includes('/src/web/')) return;
      const names = [...code.matchAll(NAMED)].map(([, name = '']) => name);
      const unknown = names.filter((name) => !Object.hasOwn(icons, name));
      if (unknown.length > 0) this.error(`No such icon in game-icons: ${unknown.join(', ')}`);
      for (const name of names) used.add(name);
    },
    generateBundle() {
      for (const name of used) this.emitFile({ type: 'asset', fileName: `icons/${name}.svg`, source: svgOf(name) });
    },
    configureServer(server) {
      server.middlewares.use('/icons', (request, response, next) => {
        const name = request.url?.slice(1, -'.svg'.length) ?? '';
        if (!Object.hasOwn(icons, name)) return next();
        response.setHeader('Content-Type', 'image/svg+xml').end(svgOf(name));
      });
    },
  };
}
