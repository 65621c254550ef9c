/** The sorts of term. Each holds both what it does and how it is said. */
import type { Seat } from '../../core/rules.ts';
import type { Ability, Intent, Modifier, Effect as Runnable, Timing } from '../rules/ability.ts';
import type { Card } from '../rules/card.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Outcome, Scope } from '../rules/scope.ts';
import type { Sayable, Voice } from '../rules/voice.ts';

/** One test of a card: `friendly`, `damaged`, `costing(atMost(3))`. */
export interface Filter {
  readonly form: 'filter';
  test(card: Card, scope: Scope): boolean;
  /** As a plural verb phrase: "are damaged", "cost 3 or less". */
  verb(voice: Voice): string;
  /** Before the noun, if it can stand there; otherwise after it, as `tail` or as "that" and the verb. */
  readonly adjective?: string;
  tail?(voice: Voice, plural: boolean): string;
  /** It asks nothing of a card's face, so a pick from a hidden place cannot fail to find by it (1.17.4). */
  readonly faceless?: boolean;
  /** It rules out cards chosen earlier, which on an event or a leader can be said as "another". */
  readonly excludes?: boolean;
  /** For a place: the cards that lie there, in place of those in play. */
  pool?(scope: Scope): readonly Card[];
}

/** Whatever can be tested for a card: a description ("a friendly unit") or a target ("this unit"). */
export interface Subject extends Sayable {
  readonly form: 'description' | 'target';
  /** What a later reference calls it: "that enemy unit". */
  readonly noun: string;
  readonly plural: boolean;
  /** Its cards are a whole hand, which is what later text calls them. */
  readonly isHand?: boolean | undefined;
  includes(card: Card, scope: Scope): boolean;
  /** All the cards that it could mean. It asks nothing. */
  all(scope: Scope): readonly Card[];
}

/** A kind of card: `unit(friendly, 'Rebel')`. */
export interface Description extends Subject {
  readonly form: 'description';
  /** It asks something of a card's face, so a pick from a hidden place may fail to find (1.17.4). */
  readonly selective: boolean;
  /** The cards where it looks, and the test of one apart from where it lies. */
  pool(scope: Scope): readonly Card[];
  matches(card: Card, scope: Scope): boolean;
  /** Without an article: "other friendly unit", "units that cost 3 or less". */
  phrase(voice: Voice, plural: boolean): string;
}

/** Why cards are being picked. */
export interface Purpose {
  readonly term: Sayable;
  readonly intent: Intent;
  /** The player may pick nothing, which declines the whole effect. */
  readonly optional?: boolean;
  /** Narrows what may be picked. */
  readonly only?: ((card: Card) => boolean) | undefined;
  /** The cards that a search is looking through. */
  readonly among?: readonly Card[];
}

/** The cards that an effect acts on: `a(unit())`, `each(unit(enemy))`, `self`. */
export interface Target extends Subject {
  readonly form: 'target';
  /** What it picks from, if it asks a player. */
  readonly from?: Description;
  /** How many cards make the effect "done in full". */
  needs(scope: Scope): number;
  pick(scope: Scope, purpose: Purpose): readonly Card[];
}

export interface Player extends Sayable {
  readonly form: 'player';
  /** Every seat that it could mean. It asks nothing. */
  all(scope: Scope): readonly Seat[];
  /** How many of those the ability's controller chooses. Without it, all are meant. */
  readonly chosen?: number;
  /** They act one after another, each seeing what the last did. */
  readonly inTurn?: true;
  readonly isOne?: true;
}

/**
 * A particular player. Whatever counts a player's cards takes only this, because "an opponent" there would add all of
 * them up: name one first, with `withOpponent` or `someOpponent`.
 */
export interface OnePlayer extends Player {
  readonly isOne: true;
}

export interface Amount extends Sayable {
  readonly form: 'amount';
  value(scope: Scope): number;
  /** The number, if it is always the same. */
  readonly fixed?: number;
  /** If it can be said as "`factor` for each ...". */
  readonly factor?: number;
  forEach?(voice: Voice): string;
  /** If it counts things: their name, in the plural. */
  things?(voice: Voice): string;
  /** If it is one card's number, such as "its cost". */
  readonly measured?: { readonly name: string; readonly of: Subject } | undefined;
  /** If it is a number that was just mentioned: "that many", "twice that many". */
  readonly many?: string | undefined;
  /** If a comparison with a number can be said as a plain statement: "you control `howMany` resources". */
  stated?(voice: Voice, howMany: string): string;
}

export interface Condition extends Sayable {
  readonly form: 'condition';
  holds(scope: Scope): boolean;
  /** It is about a card that the others cannot see. */
  readonly secret?: ((scope: Scope) => boolean) | undefined;
  /** How its opposite is said. */
  readonly denial?: ((voice: Voice) => string) | undefined;
}

export type Tense = 'present' | 'past' | 'would';

/** A kind of event. One serves as a trigger, as a question about this phase, and as what a replacement replaces. */
export interface Happening {
  readonly form: 'happening';
  readonly events: number;
  matches(event: GameEvent, scope: Scope): boolean;
  say(voice: Voice, tense: Tense): string;
  /** The cards that it has happened to, for counting: "friendly units that were defeated". */
  counted?: ((voice: Voice, plural: boolean) => string) | undefined;
  /** Only an event about the ability's own card can match. */
  readonly own?: boolean;
  /** It is the deed of some one player, so that each player's are counted apart. */
  readonly byOneOf?: boolean | undefined;
  /** Its bold name, for the conditions that have one. */
  readonly label?: string;
  readonly timing?: Timing;
  /** How a delayed effect says it, if not with "when". */
  readonly moment?: string;
}

export interface Effect extends Runnable {
  readonly form: 'effect';
  /** What its outcome's cards are called. */
  readonly about?: Pick<Subject, 'noun' | 'plural'> | undefined;
  /** For "you may": the first thing that may be done. */
  readonly optional?: Effect | undefined;
  /** What it puts in force, which a checkpoint names by this effect. */
  readonly lasting?: readonly (Ability | Modifier)[] | undefined;
  /** Another player carries it out. */
  readonly theirs?: boolean | undefined;
  /** Whether it can be done rests on hidden cards, so "you may" is asked either way. */
  secret?(scope: Scope): boolean;
  /** Asks its "you may" with no way to accept, where not asking would tell the others about a hidden card. */
  askInVain?(scope: Scope): void;
  /** Runs it with a way to decline in its first pick, which saves "you may" a question of its own. */
  offer?(scope: Scope, term: Sayable): Outcome;
  /** Makes its picks now and returns the rest, for effects that choose first and then happen together. */
  prepare?(scope: Scope): () => Outcome;
}
