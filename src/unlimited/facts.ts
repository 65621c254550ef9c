/** What is printed on a card apart from its text, and the one-line form in which a set's table holds it. */
import type { Trait } from './traits.ts';

export const SETS = ['SOR', 'SHD', 'TWI', 'JTL', 'LOF', 'IBH', 'SEC', 'LAW', 'TS26', 'ASH', 'HMW', 'IC27'] as const;
export type SetCode = (typeof SETS)[number];

export const ASPECT_LETTERS = {
  V: 'Vigilance',
  C: 'Command',
  A: 'Aggression',
  U: 'Cunning',
  H: 'Heroism',
  D: 'Villainy',
} as const;
export type Aspect = (typeof ASPECT_LETTERS)[keyof typeof ASPECT_LETTERS];
export const ASPECTS: readonly Aspect[] = Object.values(ASPECT_LETTERS);

export type Arena = 'ground' | 'space';
/** `marker` is the Force and Credit tokens, which a player holds. */
export type CardType = 'leader' | 'base' | 'unit' | 'upgrade' | 'event' | 'marker';
export type Rarity = 'common' | 'uncommon' | 'rare' | 'legendary' | 'special' | 'token';

/** What can differ between the two sides of a leader. */
export interface Identity {
  readonly title: string;
  readonly subtitle: string | undefined;
  readonly aspects: readonly Aspect[];
  readonly traits: readonly Trait[];
}

export interface Facts extends Identity {
  readonly id: string;
  /** The first printing, as `SOR_005`. */
  readonly code: string;
  readonly set: SetCode;
  readonly type: CardType;
  readonly token: boolean;
  readonly unique: boolean;
  readonly rarity: Rarity;
  readonly arena: Arena | undefined;
  readonly cost: number;
  readonly power: number;
  readonly hp: number;
  /** What it adds to its host as an upgrade or a pilot. */
  readonly upgradePower: number;
  readonly upgradeHp: number;
  /** It has no printed text, so it is playable without a declaration. */
  readonly textless: boolean;
  /** Its codes in later sets, which decide rotation. */
  readonly reprints: readonly string[];
  /** Its other codes: variants and promos. */
  readonly variants: readonly string[];
  readonly back: Identity | undefined;
}

const words = (text = '', separator = ' '): string[] => (text === '' ? [] : text.split(separator));
/** `| 0` keeps it a small integer. One -0 would make V8 box the damage, power and HP of every card. */
const integer = (text = ''): number => Number(text) | 0;
const pair = (text = ''): number[] => words(text, '/').map(integer);

function readIdentity([title = '', subtitle, aspects = '', traits]: readonly string[]): Identity {
  return {
    title,
    subtitle: subtitle || undefined,
    aspects: [...aspects].map((letter) => ASPECT_LETTERS[letter as keyof typeof ASPECT_LETTERS]),
    traits: words(traits, ',') as Trait[],
  };
}

/**
 * code | title | subtitle | aspects | traits | type rarity [arena] [unique] [textless] | cost | power/HP |
 * upgrade power/HP | reprints | variants, and for a leader whose back differs | title | subtitle | aspects | traits
 */
export function readFacts(id: string, row: string): Facts {
  const columns = row.split('|');
  const [code = '', , , , , kind, cost, stats, modifiers, reprints, variants, ...back] = columns;
  const [type, rarity, ...marks] = words(kind);
  const [power = 0, hp = 0] = pair(stats);
  const [upgradePower = 0, upgradeHp = 0] = pair(modifiers);
  const { title, subtitle, aspects, traits } = readIdentity(columns.slice(1));
  return {
    id,
    code,
    set: code.slice(0, code.indexOf('_')) as SetCode,
    title,
    subtitle,
    aspects,
    traits,
    type: type as CardType,
    token: rarity === 'token',
    unique: marks.includes('unique'),
    rarity: rarity as Rarity,
    arena: marks.find((mark) => mark === 'ground' || mark === 'space'),
    cost: integer(cost),
    power,
    hp,
    upgradePower,
    upgradeHp,
    textless: marks.includes('textless'),
    reprints: words(reprints),
    variants: words(variants),
    back: back.length > 0 ? readIdentity(back) : undefined,
  };
}

export const fullName = ({ title, subtitle }: Identity): string => (subtitle ? `${title}, ${subtitle}` : title);
