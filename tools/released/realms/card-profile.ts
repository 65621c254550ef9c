/** What a card gives in a turn, read from its abilities, so that a bot can size up a card it has never met. */
import type { Ability, Card, Effect } from '../../../src/realms/card.ts';

export const YIELDS = [
  'trade',
  'combat',
  'authority',
  'draws',
  'thinning',
  'discards',
  'demolition',
  'free cards',
  'speed',
  'sifting',
] as const;
export type Yield = (typeof YIELDS)[number];

/** What is not plain gain is known by what its term says. The number in a match, if any, is how much. */
const SAID: readonly (readonly [Yield, RegExp])[] = [
  ['trade', /\+(\d+) trade/g],
  ['combat', /\+(\d+) combat/g],
  ['authority', /\+(\d+) authority/g],
  ['draws', /draw (?:a|(\d+)) card/g],
  ['thinning', /scrap (?:a|up to (\d+))[^.]* from your/g],
  ['discards', /discards a card/g],
  ['demolition', /destroy a base|return a base/g],
  ['free cards', /for free|copy /g],
  ['speed', /on top of your deck|into your hand|into play/g],
  ['sifting', /discard (?:a|up to (\d+)|any number of) card/g],
];

/** In the order of `YIELDS`. Each side of a choice counts for a part of what it gives. */
function yieldsOf(texts: readonly string[]): number[] {
  const yields = YIELDS.map(() => 0);
  for (const text of texts) {
    const share = text.includes('**or**') ? 0.6 : 1;
    for (const [name, pattern] of SAID) {
      const index = YIELDS.indexOf(name);
      for (const [, amount = 1] of text.toLowerCase().matchAll(pattern)) {
        yields[index] = (yields[index] as number) + share * Number(amount);
      }
    }
  }
  return yields;
}

/** Pairs of an index of `YIELDS` and an amount. Most cards have one or two. */
export type Amounts = readonly number[];

export interface Profile {
  readonly primary: Amounts;
  readonly ally: Amounts;
  readonly scrap: Amounts;
  /** A bit for each faction that unlocks its ally abilities. */
  readonly needs: number;
}

const amountsOf = (texts: readonly string[]): Amounts =>
  yieldsOf(texts).flatMap((amount, index) => (amount > 0 ? [index, amount] : []));

function readProfile(card: Card): Profile {
  const said = (...kinds: Ability['kind'][]): Effect['text'][] =>
    card.abilities.filter(({ kind }) => kinds.includes(kind)).map(({ effect }) => effect.text);
  const passive = card.lines.filter(({ kind }) => kind === 'passive').map(({ text }) => text);
  const arrival = card.onArrival && card.type === 'ship' ? [card.onArrival.text] : [];
  return {
    primary: amountsOf([...arrival, ...passive, ...said('primary')]),
    ally: amountsOf(said('ally', 'double-ally')),
    scrap: amountsOf(said('scrap')),
    needs: card.abilities.reduce((bits, { factions }) => bits | factions, 0),
  };
}

const profiles = new Map<Card, Profile>();

export function profileOf(card: Card): Profile {
  let profile = profiles.get(card);
  if (!profile) {
    profile = readProfile(card);
    profiles.set(card, profile);
  }
  return profile;
}
