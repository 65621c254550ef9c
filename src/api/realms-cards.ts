/** The cards of Star Realms, as JSON for programs. */
import { encodingIdOf } from '../agents/encoding/encoding.ts';
import { InputError } from '../core/input-error.ts';
import { capitalized, plainText } from '../core/text.ts';
import {
  type Ability,
  type Card,
  type Effect,
  type FactionName,
  factionNames,
  type Gains,
  type Line,
  printedType,
} from '../realms/card.ts';
import { CARDS_OF, PACK_IDS, type PackId, STARTERS } from '../realms/cards/catalogue.ts';

/** As `stardeck cards --json` prints them. */
export type PrintedFacts = {
  readonly id: string;
  /** The cards have no printed numbers, so the id serves as the code. */
  readonly code: string;
  readonly name: string;
  readonly set: PackId;
  readonly type: ReturnType<typeof printedType>;
  readonly factions: readonly FactionName[];
  readonly cost: number;
  readonly defense: number | null;
  readonly copies: number;
  readonly text: string;
};

interface Deed {
  /** `arrival` is as a ship is played, a hero acquired or an event dealt. */
  readonly when: Ability['kind'] | 'arrival';
  /** Those that unlock an ally ability. */
  readonly factions: readonly FactionName[];
  /** What it gives whatever is chosen. */
  readonly gains: Gains;
  /** Every kind of good that it can do: trade, combat, draws, thinning, discards... */
  readonly does: readonly string[];
  /** The keys of its options, if all that it does is offer a choice. */
  readonly modes: readonly string[];
}

export interface RealmsCard extends PrintedFacts {
  readonly encodingId: number;
  /** One entry for each ability that is played or used. What simply holds while it is in play is only in `text`. */
  readonly profile: readonly Deed[];
}

function lineText({ kind, factions, text }: Line): string {
  if (kind === 'primary' || kind === 'passive') return plainText(text);
  const whose = factions.length > 0 ? ` (${factions.join(' or ')})` : '';
  return `${capitalized(kind.replace('-', ' '))}${whose}: ${plainText(text)}`;
}

export function printedFacts(card: Card, set: PackId): PrintedFacts {
  const { id, name, cost, copies } = card;
  const defense = card.isBase ? card.defense : null;
  const text = card.lines.map(lineText).join('\n');
  return {
    id,
    code: id,
    name,
    set,
    type: printedType(card),
    factions: factionNames(card.factions),
    cost,
    defense,
    copies,
    text,
  };
}

export const cardsWithSets = (): [Card, PackId][] => [
  ...STARTERS.map((card): [Card, PackId] => [card, 'core']),
  ...PACK_IDS.flatMap((set) => CARDS_OF[set].map((card): [Card, PackId] => [card, set])),
];

const deedOf = (when: Deed['when'], factions: number, { gains, yields, modes }: Effect): Deed => ({
  when,
  factions: factionNames(factions),
  gains: { trade: gains.trade, combat: gains.combat, authority: gains.authority },
  does: Object.entries(yields).flatMap(([kind, amount]) => (amount > 0 ? kind : [])),
  modes: modes.map(({ key }) => key),
});

const described = (card: Card, set: PackId): RealmsCard => ({
  ...printedFacts(card, set),
  encodingId: encodingIdOf(card.id),
  profile: [
    ...(card.onArrival ? [deedOf('arrival', 0, card.onArrival)] : []),
    ...card.abilities.map(({ kind, factions, effect }) => deedOf(kind, factions, effect)),
  ],
});

let byId: ReadonlyMap<string, RealmsCard> | undefined;

function catalogue(): ReadonlyMap<string, RealmsCard> {
  byId ??= new Map(cardsWithSets().map(([card, set]) => [card.id, described(card, set)]));
  return byId;
}

export const realmsCards = (): RealmsCard[] => [...catalogue().values()];

/** Throws `InputError` for an id that no card has. */
export function realmsCard(id: string): RealmsCard {
  const card = catalogue().get(id);
  if (card) return card;
  throw new InputError(`No card of Star Realms has the id "${String(id)}".`);
}
