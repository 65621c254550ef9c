/** Trilogy (9.3): three decks each, a secret ban, secret picks, and a win with each of the two decks that are left. */
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { Chance } from '../../core/random.ts';
import type { Result, Seat } from '../../core/rules.ts';
import { listed } from '../../core/text.ts';
import { type Day, today } from '../decks/days.ts';
import { copiesOf, countOf, type DeckList } from '../decks/deck-list.ts';
import { ownCopyLimit } from '../decks/deck-rules.ts';
import { FORMATS } from '../decks/formats.ts';
import { problemsOf } from '../decks/legality.ts';
import { factsOf, nameOf } from '../decks/lookup.ts';
import { SET_RECORDS } from '../decks/sets.ts';
import { SETS, type SetCode } from '../facts.ts';
import { entriesOf } from './pool.ts';

/** The format whose cards and suspensions hold. */
export type TrilogyCards = 'premier' | 'eternal';

/** The sets that such decks may be built from. */
export const setsOf = (cards: TrilogyCards, day: Day = today()): SetCode[] =>
  SETS.filter((set) => {
    const { rotated } = SET_RECORDS[set];
    return cards === 'eternal' || !rotated || (rotated !== 'always' && day < rotated);
  });

export const TRILOGY_DECKS = 3;
const PLACES = [0, 1, 2];

/** Why the decks cannot be played together; empty if they can. Sideboards are not used, so they are not looked at. */
export function trilogyProblems(lists: readonly DeckList[], cards: TrilogyCards, day: Day = today()): string[] {
  if (lists.length !== TRILOGY_DECKS) return [`Trilogy takes ${TRILOGY_DECKS} decks, not ${lists.length}.`];
  const problems = lists.flatMap((list, place) =>
    problemsOf({ ...list, sideboard: [] }, cards, day)
      .filter(({ rule }) => rule !== 'copies')
      .map(({ message }) => `Deck ${place + 1}: ${message}`),
  );
  const decks = lists.map(({ leaders, base, main }) => [...leaders, ...(base ? [base] : []), ...copiesOf(main)]);
  for (const { id, count } of entriesOf(decks.flat())) {
    const { type } = factsOf(id);
    const isHead = type === 'leader' || type === 'base';
    const most = isHead ? 1 : Math.max(FORMATS[cards].mostCopies, ownCopyLimit(id));
    if (count <= most) continue;
    const holders = PLACES.filter((place) => at(decks, place).includes(id));
    const shares = holders.map((place) => `${countOf(at(lists, place).main, id)} in deck ${place + 1}`);
    problems.push(
      isHead
        ? `${nameOf(id)} is the ${type} of decks ${listed(holders.map((place) => `${place + 1}`))}. Each needs its own.`
        : `${nameOf(id)} has ${count} copies (${shares.join(', ')}); the limit for all three decks is ${most}.`,
    );
  }
  return problems;
}

type Choices = readonly (number | null)[];

/** Decks are named by their place among a player's three. Lists are by seat. */
export interface Trilogy {
  /** The seat's deck that the opponent has banned. */
  readonly banned: Choices;
  /** The seat's deck for the next game, or for the one being played. */
  readonly picked: Choices;
  /** The seat's decks that have won, and are put away. */
  readonly won: readonly (readonly number[])[];
}

export const NEW_TRILOGY: Trilogy = { banned: [null, null], picked: [null, null], won: [[], []] };

export function stepOf({ banned, picked, won }: Trilogy): 'ban' | 'pick' | 'play' | 'over' {
  if (won.some(({ length }) => length === TRILOGY_DECKS - 1)) return 'over';
  return banned.includes(null) ? 'ban' : picked.includes(null) ? 'pick' : 'play';
}

const decksLeft = ({ banned, won }: Trilogy, seat: Seat): number[] =>
  PLACES.filter((place) => place !== banned[seat] && !won[seat]?.includes(place));

/** What the seat has to choose from: the opponent's decks to ban, or its own to play. Empty if it is not asked. */
export function choicesFor(trilogy: Trilogy, seat: Seat): number[] {
  const step = stepOf(trilogy);
  if (step === 'ban') return trilogy.banned[1 - seat] === null ? PLACES : [];
  return step === 'pick' && trilogy.picked[seat] === null ? decksLeft(trilogy, seat) : [];
}

export function withChoice(trilogy: Trilogy, seat: Seat, deck: number): Trilogy {
  if (!choicesFor(trilogy, seat).includes(deck)) throw new InputError('That deck cannot be chosen now.');
  if (stepOf(trilogy) === 'ban') return { ...trilogy, banned: trilogy.banned.with(1 - seat, deck) };
  return { ...trilogy, picked: trilogy.picked.with(seat, deck) };
}

/** For a bot, or when time is up. Of secret choices made at once, an even chance is what cannot be read. */
export function withRandomChoice(trilogy: Trilogy, seat: Seat, chance: Chance): Trilogy {
  const choices = choicesFor(trilogy, seat);
  return choices.length === 0 ? trilogy : withChoice(trilogy, seat, at(choices, chance.below(choices.length)));
}

/** A drawn game is played again with the same decks. A player who has one deck left is not asked. */
export function afterGame(trilogy: Trilogy, { winners }: Pick<Result, 'winners'>): Trilogy {
  const [winner] = winners;
  if (winner === undefined || winners.length > 1) return trilogy;
  const won = trilogy.won.with(winner, [...at(trilogy.won, winner), trilogy.picked[winner] ?? 0]);
  const forced = (seat: Seat): number | null => {
    const [only = null, other] = decksLeft({ ...trilogy, won }, seat);
    return other === undefined ? only : null;
  };
  return { ...trilogy, won, picked: [0, 1].map(forced) };
}

/** Bans are shown together, and so are picks. Until then each is known only to the one who made it. */
export function trilogySeenBy(trilogy: Trilogy, viewer: Seat | undefined): Trilogy {
  const step = stepOf(trilogy);
  const { banned, picked, won } = trilogy;
  if (step === 'ban') return { picked, won, banned: banned.map((deck, seat) => (1 - seat === viewer ? deck : null)) };
  const isOpen = (seat: Seat): boolean => step !== 'pick' || seat === viewer || decksLeft(trilogy, seat).length === 1;
  return { banned, won, picked: picked.map((deck, seat) => (isOpen(seat) ? deck : null)) };
}
