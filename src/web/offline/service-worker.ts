/**
 * Keeps the whole page for use without a network. The page itself is always asked of the network first, so nobody
 * who is online sees an old version. A new version's files are kept beside the old ones until no tab needs those.
 */
import { getCacheKeyForURL, matchPrecache, precache } from 'workbox-precaching';

/** From tools/offline.ts. */
declare const PAGE_FILES: { url: string; revision: string | null }[];

/** The types of a service worker cannot be loaded beside those of a page, so here are the few that are used. */
interface WorkerEvent {
  readonly request: Request;
  readonly data: unknown;
  readonly source: { readonly id: string };
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'activate' | 'fetch' | 'message', listener: (event: WorkerEvent) => void): void;
};

/** A network that answers more slowly than this counts as absent. */
const PATIENCE_MS = 4000;

const { scope } = self.registration;

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 500 ? response : ((await matchPrecache('index.html')) ?? fresh);
}

/** Its name holds its hash, so a copy that any version kept will do. */
const asset = async (request: Request): Promise<Response> => (await caches.match(request.url)) ?? fetch(request);

let icons: Promise<Record<string, string> | undefined> | undefined;

async function icon(request: Request, path: string): Promise<Response> {
  icons ??= matchPrecache('icons.json').then((packed) => packed?.json());
  const svg = (await icons)?.[path];
  return svg ? new Response(svg, { headers: { 'Content-Type': 'image/svg+xml' } }) : fetch(request);
}

/** The tabs that have said that they run this version. */
const ownTabs = new Set<string>();

async function takeOverIfSafe({ source, data: pageScript }: WorkerEvent): Promise<void> {
  if (getCacheKeyForURL(String(pageScript))) ownTabs.add(source.id);
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  if (tabs.every(({ id }) => ownTabs.has(id))) await self.skipWaiting();
}

precache(PAGE_FILES);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(takeOverIfSafe(event)));

// All else, such as the server's routes, goes by untouched.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith('assets/')) event.respondWith(asset(request));
  else if (path.startsWith('icons/')) event.respondWith(icon(request, path));
});
