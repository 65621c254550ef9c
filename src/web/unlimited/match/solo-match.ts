/** A best of three against a bot. Its games are saved like any other; docs/storage.md describes what is kept beside them. */
import { at } from '../../../core/at.ts';
import type { Result } from '../../../core/rules.ts';
import { startTuning, type Tuning } from '../../../sim/lab/tuning.ts';
import { scoreOfMatch } from '../../../table/best-of.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { toDeck } from '../../../unlimited/decks/to-deck.ts';
import type { Deck } from '../../../unlimited/setup.ts';
import { randomHex } from '../../kit/random-hex.ts';
import { botName } from '../../settings/bot-level.tsx';
import { readSave } from '../../solo/saves.ts';
import { startSolo } from '../../solo/solo-client.ts';
import { keep, recall } from '../lab/storage.ts';

export interface SoloMatch {
  readonly id: string;
  readonly bot: string;
  /** As they were brought, the player's first. */
  readonly lists: readonly DeckList[];
  /** The player's, as it stands now. */
  readonly sideboarded: DeckList;
  /** Of the finished games. */
  readonly results: readonly Result[];
  /** The bot's search for its sideboard plan. */
  readonly tuning?: Tuning | undefined;
}

/** About as long as a person takes to sideboard. */
const THINKING_SECONDS = 30;

export const gameId = ({ id }: SoloMatch, game: number): string => `${id}-${game + 1}`;

export const keepMatch = (match: SoloMatch): Promise<boolean> => keep(`match ${match.id}`, match);

/** With the result of its last game, if that has ended since, and whether that game is still being played. */
export async function recallMatch(id: string): Promise<{ match: SoloMatch; isInPlay: boolean } | undefined> {
  const stored = await recall<SoloMatch>(`match ${id}`);
  if (!stored) return undefined;
  const save = await readSave(gameId(stored, stored.results.length)).catch(() => undefined);
  const result = save?.record.progress.result;
  const match = result ? { ...stored, results: [...stored.results, result] } : stored;
  if (result) await keepMatch(match);
  return { match, isInPlay: save !== undefined && !result };
}

/** Nothing for a list without a sideboard. The bot knows the player's main deck, as it does in a game. */
export function startBotTuning({ id, lists }: SoloMatch): Tuning | undefined {
  const [own, other] = [at(lists, 1), at(lists, 0)];
  if (own.sideboard.length === 0) return undefined;
  const field = [{ deck: toDeck(other), weight: 1 }];
  const budget = { unit: 'seconds', amount: THINKING_SECONDS } as const;
  return startTuning(
    { deck: toDeck(own), spares: own.sideboard, field, goal: 'plan' },
    { bot: 'normal', seed: id, budget },
  );
}

/** Goes to the next game. Rejects with a message to show. */
export async function playGame(match: SoloMatch, botDeck: Deck): Promise<void> {
  const { id, bot, lists, sideboarded, results } = match;
  const { chooser } = scoreOfMatch(results);
  const setup = { decks: [toDeck(sideboarded), botDeck], ...(chooser !== undefined && { chooser }) };
  await keepMatch(match);
  await startSolo(
    {
      game: 'unlimited',
      setup,
      players: [{ name: 'You' }, { name: botName(bot), bot }],
      label: `Game ${results.length + 1} of a match: ${lists.map(({ name }) => name).join(' against ')}`,
      sequel: { label: 'On with the match', route: `/match/${id}` },
    },
    gameId(match, results.length),
  );
}

export const startMatch = (lists: readonly DeckList[], bot: string): Promise<void> =>
  playGame({ id: randomHex(5), bot, lists, sideboarded: at(lists, 0), results: [] }, toDeck(at(lists, 1)));
