/** The deck sites whose links can be fetched. Only a deck's id is taken from a link: the address asked is always ours. */

export interface SiteLink {
  readonly site: Site;
  readonly id: string;
}

const SITES = {
  'swudb.com': { page: /^\/(?:deck(?:\/view|\/edit)?|api\/getDeckJson)\/([^/?]+)/i, list: '/api/getDeckJson/ID' },
  'swubase.com': { page: /^\/(?:decks|api\/deck)\/([^/?]+)/i, list: '/api/deck/ID/json' },
  'swustats.net': {
    page: /(?:^\/deck\/|[?&](?:gameName|deckID)=)([^/?&]+)/i,
    list: '/TCGEngine/APIs/LoadDeck.php?deckID=ID&format=json&setId=true',
  },
  'sw-unlimited-db.com': {
    page: /(?:^\/decks\/|\/deckapi\/get\?id=)([^/?&]+)/i,
    list: '/umbraco/api/deckapi/get?id=ID',
  },
} as const;

export type Site = keyof typeof SITES;
export const SITE_NAMES = Object.keys(SITES) as Site[];

export const DECK_ID = /^[\w-]{1,64}$/;

export function siteLinkOf(url: URL): SiteLink | undefined {
  const site = SITE_NAMES.find((name) => name === url.hostname.replace(/^www\./, ''));
  const id = site && SITES[site].page.exec(url.pathname + url.search)?.[1];
  return site && id && DECK_ID.test(id) ? { site, id } : undefined;
}

/** Where the site serves that deck as JSON. */
export const listAddress = ({ site, id }: SiteLink): string =>
  `https://${site}${SITES[site].list.replace(/\bID\b/, () => encodeURIComponent(id))}`;
