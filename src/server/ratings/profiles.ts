/** What the ladders and a player's profile show. */

import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { AccountAnswers, DeckTally, Guest, PastMatch, Profile } from '../../protocol/account-messages.ts';
import { botName } from '../rooms/state.ts';
import { accountNamed } from '../storage/accounts.ts';
import type { Database } from '../storage/database.ts';
import { guestsById } from '../storage/guests.ts';
import { builtInBot, type Detail, resultsOf } from '../storage/results.ts';
import { type Ladder, type Ladders, STEPS_KEPT } from './ladders.ts';

const LONGEST_LADDER = 500;

export async function rungsOf(
  database: Database,
  ladder: Ladder,
  bots: boolean,
): Promise<AccountAnswers['ladder']['rungs']> {
  const best = [...ladder.ratings.keys()]
    .filter((id) => ladder.bots.has(id) === bots)
    .map((id) => ({ id, rung: ladder.rungOf(id) }))
    .sort((a, b) => b.rung.rating - a.rung.rating)
    .slice(0, LONGEST_LADDER);
  const guests = await guestsById(
    database,
    best.map(({ id }) => id),
  );
  return best.flatMap(({ id, rung }) => {
    const level = builtInBot(id);
    const name = level === undefined ? guests.get(id)?.name : botName(level);
    return name === undefined ? [] : { name, ...rung, ...(level !== undefined && { builtIn: true as const }) };
  });
}

/** A guest's matches, the latest first. To others, only what was public: no casual game, and no closed list's name. */
export async function historyOf(
  database: Database,
  ladders: Ladders,
  guest: string,
  isOwn: boolean,
): Promise<PastMatch[]> {
  const rows = (await resultsOf(database, guest)).filter(({ rated, listed }) => isOwn || rated || listed);
  const opponentIn = ({ first, second }: (typeof rows)[number]): string => (first === guest ? second : first);
  const opponents = await guestsById(database, [...new Set(rows.map(opponentIn))]);
  const steps = new Map<string, { rating: number; change: number }>();
  for (const name of new Set(rows.flatMap(({ rated, ladder }) => (rated ? ladder : [])))) {
    for (const { result, ...step } of (await ladders.latest(name)).steps.get(guest) ?? []) steps.set(result, step);
  }
  return rows.map((row) => {
    const { sides, table }: Detail = JSON.parse(row.detail);
    const seat = row.first === guest ? 0 : 1;
    const { name, kind } = opponents.get(opponentIn(row)) ?? at(sides, 1 - seat);
    const score = row.score ?? 0;
    return {
      at: row.played_at,
      ladder: row.ladder,
      opponent: name === undefined ? { name: 'Deleted account' } : { name, kind },
      score: seat === 0 ? score : 1 - score,
      deck: isOwn || row.lists_open !== 0 ? at(sides, seat).deck : undefined,
      ...steps.get(row.id),
      // Knowing an id is what lets someone into a private table or event.
      table: isOwn ? table : undefined,
      event: isOwn || row.listed ? (row.event ?? undefined) : undefined,
    };
  });
}

function byDeck(history: readonly PastMatch[]): DeckTally[] {
  const tallies = new Map<string, DeckTally>();
  for (const { ladder, deck, score } of history) {
    if (deck === undefined) continue;
    const key = `${ladder} ${deck}`;
    const tally = tallies.get(key) ?? { ladder, deck, wins: 0, losses: 0, draws: 0 };
    const outcome = score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws';
    tallies.set(key, { ...tally, [outcome]: tally[outcome] + 1 });
  }
  return [...tallies.values()];
}

export async function profileOf(
  database: Database,
  ladders: Ladders,
  name: string,
  asker: Guest | undefined,
): Promise<Profile> {
  const account = await accountNamed(database, name);
  if (!account?.guest.kind) throw new InputError(`There is no account called ${name}.`);
  const { guest, owner, createdAt } = account;
  const history = await historyOf(database, ladders, guest.id, asker?.id === guest.id);
  const ratings = [];
  for (const ladder of new Set(history.map((match) => match.ladder))) {
    const latest = await ladders.latest(ladder);
    if (latest.ratings.has(guest.id)) ratings.push({ ladder, ...latest.rungOf(guest.id) });
  }
  return {
    name: guest.name,
    kind: account.guest.kind,
    since: createdAt,
    owner: owner === null ? undefined : (await guestsById(database, [owner])).get(owner)?.name,
    ratings,
    history: history.slice(0, STEPS_KEPT),
    decks: byDeck(history),
  };
}
