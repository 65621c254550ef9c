/** The deck sites whose links can be fetched. Only a deck's id is taken from a link: the address asked is always ours. */

export interface SiteLink {
  readonly site: Site;
  readonly id: string;
}

interface SiteRecord {
  /** Finds the deck's id in the path and query of a link. */
  readonly page: RegExp;
  /** The path of the deck's JSON. */
  readonly list: string;
  /** It serves that under `www.` only. */
  readonly www?: true;
}

const UNDER_DECKS = /^\/(?:api\/)?decks?\/(?:(?:me|view|edit)\/)?([^/?]+)/i;
const DECKS_API = { page: UNDER_DECKS, list: '/api/decks/ID/json' };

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
  'swuforge.com': DECKS_API,
  'my-swu.com': DECKS_API,
  'niamos.net': DECKS_API,
  'store.cardcore.gg': DECKS_API,
  'holoscan.net': { page: UNDER_DECKS, list: '/api/decks/ID' },
  'swumetastats.com': { page: /^\/(?:api\/)?decklists\/([^/?]+)/i, list: '/api/decklists/ID/json', www: true },
  'protectthepod.com': { page: /^\/(?:api\/)?pools?\/([^/?]+)/i, list: '/api/pools/ID/deck.json', www: true },
  'swucardhub.fr': { page: /^\/(?:karabast|decks?)\/([^/?]+)/i, list: '/Karabast/ID' },
  'swupedia.com': { page: UNDER_DECKS, list: '/deck/ID/karabast' },
} satisfies Record<string, SiteRecord>;

export type Site = keyof typeof SITES;
export const SITE_NAMES = Object.keys(SITES) as Site[];

export const DECK_ID = /^[\w-]{1,64}$/;

export function siteLinkOf(url: URL): SiteLink | undefined {
  const site = SITE_NAMES.find((name) => name === url.hostname.replace(/^www\./, ''));
  const id = site && SITES[site].page.exec(url.pathname + url.search)?.[1];
  return site && id && DECK_ID.test(id) ? { site, id } : undefined;
}

/** Where the site serves that deck as JSON. */
export function listAddress({ site, id }: SiteLink): string {
  const { list, www }: SiteRecord = SITES[site];
  return `https://${www ? 'www.' : ''}${site}${list.replace(/\bID\b/, () => encodeURIComponent(id))}`;
}
