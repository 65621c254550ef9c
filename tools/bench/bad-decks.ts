/** What the server pays to refuse a bad deck, as a multiple of what it pays to take a good one. */
import { built } from './built.ts';
import { processorSeconds } from './speed.ts';

/** Nearly all that a message can hold. */
const LARGEST = 60_000;
const SECONDS_EACH = 0.1;

export interface DeckCost {
  readonly deck: string;
  readonly isTaken: boolean;
  /** Microseconds, in each round. */
  readonly costs: number[];
}

const filled = (piece: string): string => piece.repeat(LARGEST / piece.length);

async function decks(): Promise<Record<string, string>> {
  const { printedCards } = await built('unlimited/cards/all-facts');
  const { starters } = await built('unlimited/decks/starters');
  const { meleeText, swudbJson } = await built('unlimited/decks/write');
  const [starter] = starters;
  if (!starter) throw new Error('There is no starter deck');
  const cards = printedCards.filter(({ type }) => type !== 'leader' && type !== 'base');
  const listOf = (count: number) => ({
    ...starter.list,
    main: cards.slice(0, count).map(({ id }) => ({ id, count: 1 })),
    sideboard: [],
  });
  return {
    'a starter deck, as the page sends it': swudbJson(starter.list),
    'a starter deck, as text': meleeText(starter.list),
    'the longest that can be played, 500 lines': meleeText(listOf(500)),
    'one card too many': meleeText(listOf(501)),
    '1,900 real lines': meleeText(listOf(1900)),
    '1,000 real entries of JSON': swudbJson(listOf(1000)),
    '100 lines of prose': '3 It was the best of times, it was the worst of times\n'.repeat(100),
    'long lines of prose': filled(`3 ${'it was the best of times '.repeat(39)}\n`),
    'long lines of commas': filled(`${','.repeat(999)}\n`),
    'short lines of commas': `Name,Count\n${',,,,,,,,\n'.repeat(1900)}`,
    'long lines of cells': filled(`${'a,'.repeat(499)}\n`),
    'blank lines': filled(' \n'),
    comments: '# a comment, of a few words\n'.repeat(1900),
    'JSON that is cut short': `{"deck":[${filled('{"id":"SOR_100"},')}`,
  };
}

/** The first is the good deck with which the others are compared. */
export async function timeDecks(rounds: number): Promise<DeckCost[]> {
  const { loadOnlineGame, ONLINE_GAMES } = await built('server/games/online-game');
  const online = await loadOnlineGame(ONLINE_GAMES, 'unlimited');
  const isTaken = (text: string): boolean => {
    try {
      online.readDeck({ format: 'open' }, text);
      return true;
    } catch (error) {
      if (error instanceof Error && error.name === 'InputError') return false;
      throw error;
    }
  };
  const costOf = (text: string): number => {
    const began = processorSeconds();
    let times = 0;
    for (; processorSeconds() - began < SECONDS_EACH; times++) isTaken(text);
    return (1e6 * (processorSeconds() - began)) / times;
  };
  const timed = Object.entries(await decks()).map(([deck, text]) => ({ deck, text, costs: [] as number[] }));
  // The first round pays for compiling.
  for (let round = 0; round <= rounds; round++) for (const { text, costs } of timed) costs.push(costOf(text));
  return timed.map(({ deck, text, costs }) => ({ deck, isTaken: isTaken(text), costs: costs.slice(1) }));
}
