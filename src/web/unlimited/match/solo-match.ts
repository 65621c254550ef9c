/** A best of three against a bot. Its games are saved like any other; docs/storage.md describes what is kept beside them. */
import { at } from '../../../core/at.ts';
import type { Result } from '../../../core/rules.ts';
import { listByPlan, startBotTuning } from '../../../sim/lab/bot-sideboarding.ts';
import type { Tuning } from '../../../sim/lab/tuning.ts';
import { scoreOfMatch } from '../../../table/best-of.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { toDeck } from '../../../unlimited/decks/to-deck.ts';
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

export const tuningOf = ({ id, lists, tuning }: SoloMatch): Tuning | undefined =>
  tuning ??
  startBotTuning(at(lists, 1), at(lists, 0), { seed: id, budget: { unit: 'seconds', amount: THINKING_SECONDS } });

/** Goes to the next game. Rejects with a message to show. */
export async function playGame(match: SoloMatch): Promise<void> {
  const { id, bot, lists, sideboarded, results, tuning } = match;
  const botList = tuning ? listByPlan(at(lists, 1), tuning) : at(lists, 1);
  const { chooser } = scoreOfMatch(results);
  const setup = { decks: [toDeck(sideboarded), toDeck(botList)], ...(chooser !== undefined && { chooser }) };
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
  playGame({ id: randomHex(5), bot, lists, sideboarded: at(lists, 0), results: [] });
