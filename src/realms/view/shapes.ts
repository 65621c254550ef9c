/** What leaves the table: views and prompts, as JSON. Cards are named by id. */
import type { Prompt, PromptOption, Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { FactionName } from '../card.ts';
import type { Difficulty } from '../extras.ts';
import type { Option, Purpose, Zone } from '../rules/question.ts';
import type { Format, SetId } from '../setup.ts';
import type { BossMove } from '../special-cards.ts';

export interface InPlayView {
  readonly card: string;
  /** The card whose abilities it has, if it is a copy. */
  readonly copying?: string;
  readonly factions: readonly FactionName[];
  /** For each ability of the card (or of the card copied). */
  readonly abilities: readonly ('locked' | 'ready' | 'used')[];
  /** Of a base, if it is not the printed one. */
  readonly defense?: number;
}

export interface MissionView {
  readonly card: string;
  /** How much of its goal is met, and how much there is. */
  readonly progress: number;
  readonly steps: number;
}

export interface BossView {
  readonly card: string;
  readonly difficulty: Difficulty;
  readonly authority: number;
  /** The cards of the trade row that it has eaten. */
  readonly devoured: readonly string[];
  /** How many turns the players have before it moves, the current one included. */
  readonly turnsAway: number;
  readonly lastTurn: readonly BossMove[];
}

export interface PlayerView {
  readonly seat: Seat;
  /** Outside team formats, the same as the seat. */
  readonly team: number;
  readonly role?: 'Emperor' | 'Admiral';
  /** In Hydra these three are the team's. */
  readonly authority: number;
  readonly trade: number;
  readonly combat: number;
  readonly acting: boolean;
  readonly out: boolean;
  readonly guarded: boolean;
  /** The seats that it may attack, outposts aside. */
  readonly prey: readonly Seat[];
  readonly owes: number;
  readonly handSize: number;
  /** Absent if hidden from the viewer. */
  readonly hand?: readonly string[];
  readonly deckSize: number;
  /** Sorted. If the hand is hidden, its cards are among these, since only both together can be worked out. */
  readonly unseen: readonly string[];
  /** The cards that the viewer saw go on top of the deck, the top one first. */
  readonly onTop: readonly string[];
  readonly discard: readonly string[];
  readonly inPlay: readonly InPlayView[];
  readonly gambitCount: number;
  readonly gambits?: readonly string[];
  /** Effects that are waiting or in force this turn. */
  readonly notes: readonly Text[];
  readonly commander?: string;
  /** In a game with missions: those that the player has completed, and the secret ones if the viewer may see them. */
  readonly completed?: readonly string[];
  readonly missions?: readonly MissionView[];
  /** Cards set aside from the trade row, which only this player can acquire. */
  readonly reserved?: readonly string[];
  /** What the cards of the trade row, and then those reserved, would cost this player, if any differs from its cost. */
  readonly prices?: readonly number[];
}

export interface RealmsView {
  readonly format: Format;
  readonly sets: readonly SetId[];
  readonly round: number;
  /** The team whose turn it is. */
  readonly active: number;
  readonly players: readonly PlayerView[];
  readonly row: readonly (string | null)[];
  readonly explorers: number;
  /** Sorted. */
  readonly tradeDeck: readonly string[];
  readonly scrapHeap: readonly string[];
  readonly scenario?: string;
  /** The slot of the trade row that a Black Market added. */
  readonly extraSlot?: number;
  readonly boss?: BossView;
}

export interface RealmsOption extends PromptOption {
  readonly kind: Option['kind'];
  readonly card?: string;
  readonly zone?: Zone;
  /** Whose card it is, or the player meant. */
  readonly seat?: Seat;
  /** The card's place in the trade row, or among its owner's reserved cards or cards in play. */
  readonly index?: number;
  /** For `use`: which ability of the card, of what kind, and whether it only gives trade, combat or authority. */
  readonly ability?: { readonly index: number; readonly kind: string; readonly plain: boolean };
  /** For `attack` and `attack-boss`: the authority that would be lost. */
  readonly damage?: number;
  /** For `buy` and `attack-base`: the trade or combat that it takes, if that is not what the card says. */
  readonly price?: number;
}

/** Why a card cannot be bought, used or attacked; without a `zone`, why the player in `seat` cannot be attacked. */
export interface Obstacle extends Pick<RealmsOption, 'zone' | 'seat' | 'index'> {
  readonly text: Text;
  /** A topic of the rules reference. */
  readonly rule: string;
}

export interface RealmsPrompt extends Prompt {
  readonly kind: Purpose;
  /** The card that asks. */
  readonly source?: string;
  readonly options: readonly RealmsOption[];
  /** For a turn. */
  readonly obstacles?: readonly Obstacle[];
  /** For a turn, if any seat has a shield: how much of an attack on each seat would be stopped. */
  readonly shields?: readonly number[];
}
