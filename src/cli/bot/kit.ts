/** What a bot brings to a table of each game. */
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';
import type { Terms } from '../../protocol/requests.ts';
import { type GameId, gameIds } from '../../table/games.ts';

/** As a request takes it, and as a fork does. */
export interface Brought {
  readonly sent?: string;
  readonly played?: unknown;
}

interface Kit {
  /** The variant for two that `--format` names. */
  variantOf(format: string | undefined): unknown;
  deckFor(variant: unknown): Brought;
}

async function unlimitedKit(names: readonly string[]): Promise<Kit> {
  const { FORMAT_IDS } = await import('../../unlimited/decks/formats.ts');
  const { problemsOf } = await import('../../unlimited/decks/legality.ts');
  const { boxedDecks } = await import('../../unlimited/decks/starters.ts');
  const { deckFor } = await import('../../unlimited/decks/to-deck.ts');
  const { swudbJson } = await import('../../unlimited/decks/write.ts');
  const { tournamentLists } = await import('../../unlimited/field/tournament-lists.ts');
  const { namedList } = await import('../sim/named-deck.ts');
  const own = await Promise.all(names.map(namedList));
  const lists = own.length > 0 ? own : [...boxedDecks, ...tournamentLists].map(({ list }) => list);
  return {
    variantOf: (format = 'premier') => ({ format, seats: 2 }),
    deckFor(variant) {
      const asked: unknown = Object(variant).format;
      const format = FORMAT_IDS.find((id) => id === asked);
      if (!format) throw new InputError(`A bot brings its deck, so it plays ${listed(FORMAT_IDS)}, and not ${asked}.`);
      const list = lists.find((each) => problemsOf(each, format).length === 0);
      if (list) return { sent: swudbJson(list), played: deckFor(list, 'either') };
      const why = own[0] ? `${names[0]}: ${problemsOf(own[0], format)[0]?.message}` : 'Name one with --deck.';
      throw new InputError(`The bot has no deck for ${format}. ${why}`);
    },
  };
}

const KITS: Readonly<Record<GameId, (decks: readonly string[]) => Promise<Kit>>> = {
  unlimited: unlimitedKit,
  realms: async () => ({ variantOf: (format) => ({ format }), deckFor: () => ({}) }),
};

export interface Kits {
  plays(game: string): boolean;
  variantOf(game: GameId, format: string | undefined): unknown;
  /** The first of its decks that is legal. Throws `InputError` for a game or a format that the bot cannot play. */
  deckFor(terms: Pick<Terms, 'game' | 'variant'>): Brought;
}

export async function loadKits(only: GameId | undefined, decks: readonly string[]): Promise<Kits> {
  const kits = new Map<string, Kit>();
  for (const game of only ? [only] : gameIds) kits.set(game, await KITS[game](decks));
  const kitOf = (game: string): Kit => {
    const kit = kits.get(game);
    if (kit) return kit;
    throw new InputError(`The bot plays only ${listed([...kits.keys()])}.`);
  };
  return {
    plays: (game) => kits.has(game),
    variantOf: (game, format) => kitOf(game).variantOf(format),
    deckFor: ({ game, variant }) => kitOf(game).deckFor(variant),
  };
}
