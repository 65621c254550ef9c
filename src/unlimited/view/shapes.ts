/** What leaves the table: plain JSON, holding only what its viewer may know. */

import type { Prompt, PromptOption, Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Arena } from '../facts.ts';
import type { MultiplayerFormat } from '../rules/rulesets.ts';

/** Names one stay of a card in one zone. A card gets a new one whenever it moves or is shuffled. */
export type CardRef = number;

export interface CardView {
  readonly ref: CardRef;
  /** Its facts and text are in the catalogue under this id. */
  readonly id: string;
  readonly owner: Seat;
  readonly controller: Seat;
}

export interface InPlayView extends CardView {
  /** A leader showing its other side. */
  readonly flipped: boolean;
  readonly exhausted: boolean;
  readonly damage: number;
  /** Current values; `hp` ignores damage. For an upgrade, what it adds to its host. */
  readonly power: number;
  readonly hp: number;
  /** Those it has now, as "Sentinel" or "Raid 2". */
  readonly keywords: readonly string[];
  /** Gained abilities and lasting effects, a line each. */
  readonly notes: readonly Text[];
  /** It has lost all its abilities. */
  readonly blank: boolean;
  /** Shield and Experience tokens are upgrades too. */
  readonly upgrades: readonly InPlayView[];
  readonly captured: readonly CardView[];
}

export interface UnitView extends InPlayView {
  readonly arena: Arena;
  /** What each of its modified numbers is made of. Absent if all are as printed. */
  readonly sums?: readonly NamedSum[];
}

export interface BaseView extends InPlayView {
  readonly epicUsed: boolean;
}

/** While `deployed`, the leader is also among the units or upgrades, under the same `ref`. */
export interface LeaderView extends BaseView {
  readonly deployed: boolean;
}

export interface PileView {
  readonly count: number;
  /** Those that the viewer knows; for a deck, the known cards on top, top first. */
  readonly cards: readonly CardView[];
}

export interface SideView {
  readonly base: BaseView;
  readonly leaders: readonly LeaderView[];
  readonly units: readonly UnitView[];
  readonly hand: PileView;
  readonly deck: PileView;
  readonly discard: PileView;
  readonly resources: PileView & { readonly ready: number };
  /** The Force and Credit tokens. */
  readonly markers: readonly CardView[];
  /** Lasting and delayed effects that belong to no card in play, a line each. */
  readonly notes: readonly Text[];
  /** The player has left the game. Their base and leaders are shown only to say who they were. */
  readonly eliminated?: true;
}

export interface View {
  /** Absent in the game for two. */
  readonly format?: MultiplayerFormat;
  /** 0 during set-up. */
  readonly round: number;
  readonly phase: 'setup' | 'action' | 'regroup';
  readonly active: Seat;
  /** If that player is eliminated, the counter lies in the centre. */
  readonly initiative: Seat;
  readonly initiativeTaken: boolean;
  /** The previous action was a pass, or took a counter. With two players, another would end the phase. */
  readonly passed: boolean;
  /** In a format: all who have passed since anyone last did something else. */
  readonly passers?: readonly Seat[];
  /** In Twin Suns: who has taken each of these this phase. */
  readonly counters?: { readonly blast?: Seat; readonly plan?: Seat };
  /** Somebody has been eliminated in Twin Suns, so the game is scored as this phase ends. */
  readonly lastPhase?: true;
  readonly sides: readonly SideView[];
  readonly attack?: { readonly attacker: CardRef; readonly defenders: readonly CardRef[] };
  /** The attack that the latest action made, finished or not. `action` counts the game's actions. */
  readonly lastAttack?: { readonly action: number; readonly attacker: CardRef; readonly defenders: readonly CardRef[] };
  /** What each card in the viewer's hand would cost now. */
  readonly prices: Readonly<Record<CardRef, Sum>>;
  /** While triggered abilities wait or resolve: their layers, the newest first, which is the next to be resolved. */
  readonly layers?: readonly (readonly TriggerView[])[];
}

export interface TriggerView {
  /** The card that has the ability, and the player who resolves it. */
  readonly id: string;
  readonly seat: Seat;
  readonly text: Text;
  /** What triggered it, or its keyword: "When Played", "Ambush". */
  readonly heading?: Text;
  readonly resolving: boolean;
}

export interface Sum {
  /** Never below 0, though its parts may come to less. */
  readonly total: number;
  /** The printed value first, then each change: `{ label: 'Aspect penalty (Cunning)', amount: 2 }`. */
  readonly parts: readonly { readonly label: Text; readonly amount: number }[];
}

export interface NamedSum extends Sum {
  /** "Power", "HP", "Raid" or "Restore". */
  readonly name: string;
}

export interface Reason {
  readonly text: Text;
  /** The number of the rule behind it. */
  readonly rule: string;
}

export type PromptKind =
  /** The five actions. */
  | 'action'
  | 'first-player'
  | 'mulligan'
  /** A card from hand to resource, at set-up or in the regroup phase. */
  | 'resource'
  | 'defender'
  /** One card, or one of a run of picks that `run` describes. */
  | 'card'
  /** One point of an amount at a time; the same card may be picked again. */
  | 'divide'
  /** Which card to play, and in which way. */
  | 'play'
  /** A unit to defeat for Exploit, or another way to lower `price`. */
  | 'discount'
  /** How many Credit tokens to spend. */
  | 'credits'
  | 'yes-no'
  /** One of several worded options: a mode, an arena, a player, a replacement effect. */
  | 'option'
  | 'number'
  /** A card name or trait, from a list long enough to need a search box. */
  | 'name'
  /** Which waiting trigger resolves next. */
  | 'trigger'
  /** Whose triggers go first. */
  | 'trigger-player';

export type OptionKind =
  | 'play'
  | 'attack'
  | 'ability'
  | 'deploy'
  | 'initiative'
  | 'blast'
  | 'plan'
  | 'pass'
  | 'card'
  | 'trigger'
  /** Ends a run of picks, or declines. */
  | 'done'
  | 'word';

export interface UnlimitedOption extends PromptOption {
  readonly kind: OptionKind;
  /** What it does, where the label does not say: "Put on the bottom" for a "yes", or "Discard Wampa". */
  readonly deed?: Text;
  /**
   * The card that it picks or belongs to; several options can share one (as a unit or as a pilot; attack or ability).
   * It may lie where the table shows nothing: in a deck, a pile or an opponent's hand.
   */
  readonly card?: CardView;
  readonly price?: Sum;
  /** What would come of it: the result of an attack, or that an ability would do nothing. */
  readonly preview?: Text;
  /** Legal, but it would change nothing beyond paying its cost. */
  readonly futile?: true;
  /** When dividing: how many more points this card can take, if that is limited. */
  readonly limit?: number;
  /** For an attack: the cards that it could be made on. */
  readonly defenders?: readonly CardRef[];
  /** For a defender: `preview` in numbers. */
  readonly exchange?: Exchange;
  /** For a "yes" that does nothing but lead to the choice of a target: that question. */
  readonly next?: UnlimitedPrompt;
}

/** What combat would do to one card. */
export interface Harm {
  readonly damage: number;
  readonly defeated: boolean;
  readonly losesShield: boolean;
}

export interface Exchange {
  readonly attacker: Harm;
  readonly defender: Harm;
  /** The defending player's base, which Overwhelm reaches too. */
  readonly base: Harm;
  /** The base falls, and the game goes on without its player. */
  readonly eliminates?: true;
  /** Abilities that trigger first may change all this. */
  readonly uncertain: boolean;
}

export interface UnlimitedPrompt extends Prompt {
  readonly kind: PromptKind;
  readonly options: readonly UnlimitedOption[];
  /** The card that asks. */
  readonly source?: CardView;
  /** Why the options are as they are, or the whole sentence that is being resolved. */
  readonly hint?: Text;
  /** Cards being looked at or searched, those that cannot be picked included. */
  readonly shown?: readonly CardView[];
  /**
   * In a run of picks: those made so far (with repeats, when dividing) and how many more can be made. A division also
   * says how many more must be, unless it may be refused altogether and is.
   */
  readonly run?: { readonly picked: readonly CardRef[]; readonly left: number; readonly least?: number };
  /** What is being paid for costs this much, given the picks so far. */
  readonly price?: Sum;
  /** When choosing an action or a defender: why a card cannot be played, used, attack or be attacked. */
  readonly whyNot?: Readonly<Record<CardRef, readonly Reason[]>>;
  /** Of worded options, such as players: being picked is bad for them. */
  readonly harmful?: true;
  /** Of waiting triggers: whichever goes first, the same outcomes are open. */
  readonly anyOrder?: true;
}
