/** What a card is to the rules. Copies of a card are alike in every way, so one object stands for them all. */
import type { Text } from '../core/text.ts';
import type { Context } from './rules/context.ts';
import type { Command, Decree, Goal, Script } from './special-cards.ts';

/** A set of factions, one bit each. */
export type Factions = number;
export const UNALIGNED = 0;
export const BLOB = 1;
export const CULT = 2;
export const EMPIRE = 4;
export const FEDERATION = 8;
export const EVERY_FACTION = BLOB | CULT | EMPIRE | FEDERATION;

const FACTION_NAMES = ['Blob', 'Machine Cult', 'Star Empire', 'Trade Federation'] as const;
export type FactionName = (typeof FACTION_NAMES)[number];
export const factionNames = (factions: Factions): FactionName[] =>
  FACTION_NAMES.filter((_, bit) => factions & (1 << bit));

export const EACH_FACTION: readonly Factions[] = [BLOB, CULT, EMPIRE, FEDERATION];

export type CardType =
  'ship' | 'base' | 'outpost' | 'hero' | 'event' | 'gambit' | 'tech' | 'mission' | 'scenario' | 'commander' | 'boss';

export interface Gains {
  readonly trade: number;
  readonly combat: number;
  readonly authority: number;
}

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
  'row scraps',
  'allies',
] as const;

/** About how much of each kind of good an effect does. */
export type Yields = Readonly<Partial<Record<(typeof YIELDS)[number], number>>>;

export interface Condition {
  /** Follows "if". */
  readonly text: string;
  readonly holds: (context: Pick<Context, 'state' | 'player' | 'entry'>) => boolean;
}

/** Something a card does, with how it is said. The other fields let bots and the page know no single card. */
export interface Effect {
  /** A clause in lower case, without a full stop. */
  readonly text: Text;
  /** Returns the number of cards that it moved, for a term that counts them. */
  readonly run: (context: Context) => number;
  /** What it gives whatever is chosen. */
  readonly gains: Gains;
  /** Its `gains`, and all that is not so sure. */
  readonly yields: Yields;
  /** It does nothing but give `gains`, so there is never a reason to hold it back. */
  readonly plain: boolean;
  /** It costs its user nothing, and only gives, draws or makes an opponent discard. */
  readonly routine: boolean;
  /** If all that it does is offer a choice: the options, under their keys. */
  readonly modes: readonly { readonly key: string; readonly label: Text }[];
  /** It counts what has happened this turn, so it is worth more later. */
  readonly grows: boolean;
  /** The piles from which it forces its user to scrap a card. */
  readonly mustScrap: readonly ('hand' | 'discard')[];
  /** The trade that using it takes. */
  readonly price: number;
  /** Using it scraps the card that has it, though it is no scrap ability. */
  readonly scrapsItself: boolean;
  /** An ability with this effect is offered only while that holds, so that it cannot be wasted. */
  readonly needs: Condition | undefined;
}

/** An ability that its owner uses at will, once a turn. */
export interface Ability {
  readonly kind: 'primary' | 'ally' | 'double-ally' | 'scrap' | 'splinter';
  /** The factions that unlock an ally ability. */
  readonly factions: Factions;
  readonly effect: Effect;
  /** Its bit in the `unlocked` and `used` of a card in play. */
  readonly bit: number;
}

/** What a player does in their turn that a card in play can answer. */
export type Occasion = 'pile scrap' | 'scrap ability' | 'first authority' | 'splinter';

/** What holds while a card is in play, or as it is played or acquired. */
export interface Passives {
  /** The factions for which it is an ally, beyond its own. */
  readonly allyOf: Factions;
  /** The combat given by each ship that its owner plays, of `shipFactions` if that names any. */
  readonly shipCombat: number;
  readonly shipFactions: Factions;
  /** The only ship that gives `shipCombat`, if there is just one. */
  readonly onlyShip: Card | undefined;
  readonly combatEachTurn: number;
  readonly shield: number;
  readonly picksFaction: boolean;
  /** It may be acquired into hand once a card of its faction has been played this turn. */
  readonly arrivesInHand: boolean;
  readonly copiesOthers: boolean;
  /** It costs 1 less for each card of this faction that the buyer has in play. */
  readonly discountPer: Factions;
  /** With a base of this faction in play, it returns to hand after the draw. */
  readonly docksWith: Factions;
  readonly trigger: { readonly on: Occasion; readonly effect: Effect } | undefined;
  /** What its owner may take, once a turn, in place of scrapping a card from hand or discard pile. */
  readonly insteadOfScrap: Effect | undefined;
  /** Added to the defense of its owner's bases, and taken from that of the opponents'. */
  readonly defenseEdge: number;
  /** Off its owner's first purchase each turn from the trade row's extra slot. */
  readonly slotDiscount: number;
  /** It stands in for any shard of a splinter set. */
  readonly standsIn: boolean;
  /** A token is never in a deck, hand or discard pile. This is where it goes from play. */
  readonly token: 'pod pile' | 'scrap heap' | 'nowhere' | undefined;
  readonly goal: Goal | undefined;
  readonly decree: Decree | undefined;
  readonly command: Command | undefined;
  readonly script: Script | undefined;
}

/** One line of a card's text. */
export interface Line {
  readonly kind: Ability['kind'] | 'passive';
  readonly factions: readonly FactionName[];
  readonly text: Text;
  /** Which of the card's abilities it is, if it is one that is used at will. */
  readonly ability?: number;
}

export interface Card extends Passives {
  readonly id: string;
  /** In the order of declaring, which differs between versions: for sorting, never for storing. */
  readonly number: number;
  readonly name: string;
  readonly type: CardType;
  readonly isBase: boolean;
  readonly factions: Factions;
  readonly cost: number;
  readonly defense: number;
  readonly copies: number;
  /** Resolves as a ship is played, a hero acquired, an event dealt, a gambit revealed or a mission completed. */
  readonly onArrival: Effect | undefined;
  readonly abilities: readonly Ability[];
  /** The bits of the abilities that need no ally, and of those that do. */
  readonly freeAbilities: number;
  readonly allyAbilities: number;
  readonly lines: readonly Line[];
}

/** A kind of card that an effect is limited to. */
export interface Filter {
  /** Such as "ship costing 4 or less". */
  readonly noun: string;
  readonly fits: (card: Card) => boolean;
}

export const byId = (a: Card, b: Card): number => (a.id < b.id ? -1 : a.id > b.id ? 1 : 0);

/** The type as players know it. To the rules a token is a ship or a base. */
export const printedType = (card: Card): CardType | 'token' => (card.token ? 'token' : card.type);
