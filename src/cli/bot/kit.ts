/** What a bot brings to a table of each game. */
import { InputError } from '../../core/input-error.ts';
import { type GameId, loadGame } from '../../table/games.ts';
import type { DeckList } from '../../unlimited/decks/deck-list.ts';

export interface Kit {
  /** The variant that `--format` names. */
  variantOf(format: string | undefined): unknown;
  /** The deck as a request and as a fork take it. Throws `InputError` for a format that the bot cannot play. */
  deckFor(variant: unknown): { sent?: string; played?: unknown };
}

async function unlimitedKit(name: string | undefined): Promise<Kit> {
  const { FORMAT_IDS } = await import('../../unlimited/decks/formats.ts');
  const { problemsOf } = await import('../../unlimited/decks/legality.ts');
  const { boxedDecks } = await import('../../unlimited/decks/starters.ts');
  const { toDeck } = await import('../../unlimited/decks/to-deck.ts');
  const { swudbJson } = await import('../../unlimited/decks/write.ts');
  const { namedDeck } = await import('../sim/named-deck.ts');
  const lists: DeckList[] = name === undefined ? boxedDecks.map(({ list }) => list) : [(await namedDeck(name)).list];
  return {
    variantOf: (format = 'premier') => ({ format }),
    deckFor(variant) {
      const asked: unknown = Object(variant).format;
      const format = FORMAT_IDS.find((id) => id === asked);
      if (!format)
        throw new InputError(`A bot brings its own deck, so it plays ${FORMAT_IDS.join(', ')}, and not ${asked}.`);
      const list = lists.find((each) => problemsOf(each, format).length === 0);
      if (list) return { sent: swudbJson(list), played: toDeck(list) };
      const why = name && lists[0] ? `${name}: ${problemsOf(lists[0], format)[0]?.message}` : 'Name one with --deck.';
      throw new InputError(`The bot has no deck for ${format}. ${why}`);
    },
  };
}

export const KITS: Readonly<Record<GameId, (deck: string | undefined) => Promise<Kit>>> = {
  unlimited: unlimitedKit,
  realms: async () => ({ variantOf: (format) => ({ format }), deckFor: () => ({}) }),
};

export const isBuiltIn = async (game: GameId, name: string): Promise<boolean> =>
  Object.hasOwn((await loadGame(game)).bots, name);
