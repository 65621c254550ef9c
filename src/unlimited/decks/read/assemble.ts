/** Turns the mentions of any form of file into a deck list, with a problem for each one that cannot be placed. */
import { InputError } from '../../../core/input-error.ts';
import { factsById } from '../../cards/all-facts.ts';
import type { Facts } from '../../facts.ts';
import { type DeckList, type Entry, LONGEST_NAME, MOST_CARDS, MOST_COPIES } from '../deck-list.ts';
import { nearestCards } from '../lookup.ts';
import { fitsSection, identify } from './identify.ts';
import { type Mention, notADeck, type ParsedDeck, problemAt, type ReadProblem, tooManyCards } from './parsed-deck.ts';

/** The card id that the player chose for each doubtful text. */
export type Picks = ReadonlyMap<string, string>;

export interface ReadOptions {
  readonly picks?: Picks;
  /** Stops at the first error and suggests no names, so that a bad list costs a server little more than a good one. */
  readonly brief?: boolean;
}

/** Looking for near names is slow, and a file with so many faults is not a deck list. */
const MOST_PROBLEMS = 100;

const TEN_DIGIT_IDS =
  'This list names its cards by ten-digit ids, which Stardeck cannot look up. Export it from swustats with set numbers ' +
  '(add &setId=true to the address of the JSON), or paste its text export or its link.';

/** One too many may be a slip, and is reported by its line. */
function refuseCollection(heads: ReadonlySet<Facts>): void {
  const leaders = [...heads].filter(({ type }) => type === 'leader').length;
  const bases = heads.size - leaders;
  if (leaders > 2 || bases > 2 || (leaders > 1 && bases > 1))
    throw notADeck(`it has several ${leaders > 1 ? 'leaders' : 'bases'}`);
}

const tidy = (text = ''): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LONGEST_NAME)
    .trim();

/** The cards so far. A pile has the number of copies of each id. */
interface Placed {
  readonly leaders: string[];
  base?: string;
  readonly main: Map<string, number>;
  readonly sideboard: Map<string, number>;
}

const entriesOf = (pile: Placed['main']): Entry[] => Array.from(pile, ([id, count]) => ({ id, count }));

/** Puts the card in its place, or returns the complaint that keeps it out. */
function place(
  list: Placed,
  facts: Facts,
  { section, count }: Mention,
  labelled: ReadonlySet<unknown>,
): string | undefined {
  if (facts.token) return 'is a token, which cannot be in a deck.';
  if ((section === 'leader' || section === 'base') && !fitsSection(facts, section)) {
    return `stands as the ${section}, but is ${/^(up|e)/.test(facts.type) ? 'an' : 'a'} ${facts.type}.`;
  }
  // Its type makes a card the leader or base, unless the list names those apart: then it stays where it was put.
  const stays = section === 'sideboard' || (section === 'main' && labelled.has(facts.type));
  if (!stays && (facts.type === 'leader' || facts.type === 'base')) {
    if (count > 1) return `is a ${facts.type}, so a deck has one copy of it, not ${count}.`;
    if (list.base === facts.id || list.leaders.includes(facts.id)) return `is already the deck's ${facts.type}.`;
    if (facts.type === 'base' && list.base) return 'is a second base. A deck has one.';
    if (facts.type === 'leader' && list.leaders.length === 2) return 'is a third leader.';
    if (facts.type === 'base') list.base = facts.id;
    else list.leaders.push(facts.id);
    return undefined;
  }
  const pile = section === 'sideboard' ? list.sideboard : list.main;
  const copies = (pile.get(facts.id) ?? 0) + count;
  if (copies > MOST_COPIES) return `makes more than ${MOST_COPIES} copies of one card.`;
  pile.set(facts.id, copies);
  return undefined;
}

export function assemble(
  parsed: ParsedDeck,
  { picks, brief }: ReadOptions,
): { list: DeckList; problems: ReadProblem[] } {
  if (parsed.mentions.some(({ name }) => /^\d{10}$/.test(name))) throw new InputError(TEN_DIGIT_IDS);
  if (parsed.mentions.length + parsed.problems.length === 0) throw new InputError('There are no cards in this list.');
  const placed: Placed = { leaders: [], main: new Map(), sideboard: new Map() };
  const labelled = new Set<unknown>(parsed.mentions.map(({ section }) => section));
  const heads = new Set<Facts>();
  let cards = 0;
  const problems = parsed.problems.slice(0, MOST_PROBLEMS);
  for (const mention of parsed.mentions) {
    if (problems.length >= MOST_PROBLEMS || (brief && problems.at(-1)?.severity === 'error')) break;
    const { count } = mention;
    if (!Number.isInteger(count) || count < 0 || count > MOST_COPIES) {
      problems.push(problemAt('error', mention, `needs a count that is a whole number from 1 to ${MOST_COPIES}.`));
      continue;
    }
    if (count === 0) {
      problems.push(problemAt('warning', mention, 'has a count of 0 and was left out.'));
      continue;
    }
    const found = factsById.get(picks?.get(mention.text) ?? '') ?? identify(mention, brief ? () => [] : nearestCards);
    if ('severity' in found) {
      problems.push(found);
      continue;
    }
    const isInPile = mention.section === 'sideboard' || (mention.section === 'main' && labelled.has(found.type));
    if (isInPile || fitsSection(found, 'main')) cards += count;
    else refuseCollection(heads.add(found));
    if (cards > MOST_CARDS) throw tooManyCards();
    const complaint = place(placed, found, mention, labelled);
    if (complaint) problems.push(problemAt('error', mention, complaint));
  }
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (problems.length >= MOST_PROBLEMS) {
    problems.push({ severity: 'error', message: `Reading stopped after ${MOST_PROBLEMS} problems.` });
  }
  const author = tidy(parsed.author);
  const piles = { main: entriesOf(placed.main), sideboard: entriesOf(placed.sideboard) };
  return { list: { name: tidy(parsed.name), ...(author ? { author } : {}), ...placed, ...piles }, problems };
}
