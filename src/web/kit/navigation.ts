import { type ComponentType, createContext, lazy } from 'react';

/** The one row of links at the top of every page. Each leads to the first page that is listed in it. */
export const PARTS = ['Play', 'Learn', 'Decks', 'Online', 'Study'] as const;

/** For whom the home page recommends a page. */
export type Audience = 'newcomer' | 'competitor' | 'organiser' | 'programmer';

/** How a page is found. */
interface Listing {
  readonly part: (typeof PARTS)[number];
  /** Its tab in that part. */
  readonly name: string;
  /** What the home page tells each audience of it, in a line. */
  readonly pitches?: Readonly<Partial<Record<Audience, string>>>;
  /** It heads the home page's list for this audience. */
  readonly firstFor?: Audience;
  /** It follows the part's other pages, whoever adds those. */
  readonly last?: true;
}

export interface PageEntry {
  /** A wouter pattern; the page reads its parameters with `useParams`. */
  readonly path: string;
  /** Only for a page whose parameters are all optional. The others count as part of the page above them. */
  readonly nav?: Listing;
  readonly component: ComponentType;
}

/** Every page, for the frame that links to them. */
export const Pages = createContext<readonly PageEntry[]>([]);

/** The one that is shown. */
export const ShownPage = createContext<PageEntry | undefined>(undefined);

export interface ListedPage extends Listing {
  readonly href: string;
}

export const listedPages = (pages: readonly PageEntry[]): ListedPage[] =>
  pages
    .flatMap(({ path, nav }) => (nav ? [{ ...nav, href: path.replace(/\/:.*/, '') }] : []))
    .sort((a, b) => Number(a.last ?? false) - Number(b.last ?? false));

/** The listed page at this address, or else the nearest above it. */
export const listedAt = (listed: readonly ListedPage[], location: string): ListedPage | undefined =>
  listed
    .filter(({ href }) => location === href || location.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length)[0];

/** A module's component, fetched when it is first shown. */
export function onDemand<Name extends string>(
  load: () => Promise<NoInfer<Record<Name, ComponentType>>>,
  name: Name,
): ComponentType {
  return lazy(async (): Promise<{ default: ComponentType }> => ({ default: (await load())[name] }));
}
