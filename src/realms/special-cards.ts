/** What missions, scenarios, commanders and bosses have that other cards do not. */
import type { Seat } from '../core/rules.ts';
import type { Text } from '../core/text.ts';
import type { Card, Effect, Factions, Filter } from './card.ts';
import type { RealmsHost } from './rules/context.ts';
import type { Destination, Player, State } from './rules/state.ts';

/** What a mission asks. It is met once `progress` reaches `steps`. */
export interface Goal {
  readonly text: Text;
  readonly steps: number;
  readonly progress: (player: Player) => number;
  /** For bots: how well a player's cards suit it, from 0 to 1. */
  readonly readiness: (owned: readonly Card[]) => number;
}

type Happening = (state: State, host: RealmsHost) => void;

/** How a scenario changes the rules. */
export interface Decree {
  /** Added to every starting total. */
  readonly authority?: number;
  readonly rowSize?: number;
  /** Before the trade row and the hands are dealt. */
  readonly atSetUp?: Happening;
  readonly asTurnBegins?: Happening;
  readonly asTurnEnds?: Happening;
  /** What these ships give beyond their text. */
  readonly bonuses?: ReadonlyMap<Card, Effect>;
  readonly baseDiscount?: number;
  /** Where such cards go when acquired, in place of the discard pile. */
  readonly acquired?: { readonly filter: Filter; readonly to: Destination };
  readonly firstAcquiredOnDeck?: true;
  readonly scrapsDestroyedBases?: true;
  readonly keepsHand?: true;
}

/** A commander's Command deck. */
export interface Command {
  readonly handSize: number;
  readonly authority: number;
  readonly deck: readonly Card[];
  readonly gambits: readonly Card[];
  /** Shuffled into the trade deck. */
  readonly flagship: Card;
}

/** One move of a boss, as its script sees it. */
export interface Raid {
  readonly state: State;
  readonly host: RealmsHost;
  /** The players that it is aimed at. They have one authority total. */
  readonly victims: readonly Player[];
  /** The card that has just entered the trade row. */
  readonly card: Card | undefined;
  /** What it attacks with once the move's other parts are done. */
  combat: number;
  readonly tell: (text: Text) => void;
}

export interface BossDeed {
  readonly text: Text;
  readonly run: (raid: Raid, victim: Player) => void;
}

export interface Script {
  /** It moves once for each player, against that player alone, and not once against all. */
  readonly raidsEach: boolean;
  /** It keeps the cards that it takes, and has 1 combat for each. Otherwise they are scrapped. */
  readonly devours: boolean;
  /** What it does to each victim, by the faction of the new card. */
  readonly deeds: ReadonlyMap<Factions, BossDeed>;
}

/** A move of a boss, kept so that the players can read it afterwards. Cards are named by id. */
export interface BossMove {
  readonly against: readonly Seat[];
  readonly took: string | null;
  readonly revealed: string | null;
  readonly lines: readonly Text[];
}
