import { extname } from 'node:path';

/** The URL of a module beside `base`, with the extension that it has in this run: `.ts` in source, `.js` once built. */
export const moduleBeside = (base: string, name: string): string => new URL(`${name}${extname(base)}`, base).href;
