/** What is written with each entry of an event: its listing, its players' calls, and its results for the ratings. */
import { listed } from '../../core/text.ts';
import { type Board, type EventState, entrantOf, isBye, winningSeat } from '../../events/event.ts';
import { roundName } from '../../events/schedule.ts';
import { isIntentionalDraw } from '../../events/scores.ts';
import { refereeOf } from '../referee.ts';
import type { Queries, Statement, Write } from '../storage/database.ts';
import { ladderOf, resultRow, type Side, struckResult } from '../storage/results.ts';
import { listingOf } from './view.ts';

/** By guest. An online match makes no call: its table is in the inbox. */
function callsIn(state: EventState | undefined): Map<string, string | null> {
  if (!state) return new Map();
  const { phase, rounds, drafts, settings, shape, entrants, organisers } = state;
  const calls = new Map<string, string | null>(
    [...organisers, ...entrants].flatMap(({ guest }) => (guest ? [[guest, null]] : [])),
  );
  const boards = phase === 'preparing' ? drafts : phase === 'running' ? (rounds.at(-1)?.boards ?? []) : [];
  const occasion = phase === 'running' ? roundName(rounds, rounds.length - 1, shape.pods) : 'Draft';
  for (const board of boards.filter(({ online, score }) => !online && !score)) {
    const players = board.players.map((id) => entrantOf(state, id));
    for (const player of players) {
      const others = listed(players.filter((other) => other !== player).map(({ name }) => name));
      const seat = isBye(board) ? 'you have a bye' : `table ${board.number}, with ${others}`;
      if (player.guest) calls.set(player.guest, `${settings.name}. ${occasion}: ${seat}.`);
    }
  }
  return calls;
}

function attendeeRows(db: Queries, before: EventState | undefined, after: EventState): Statement[] {
  const [old, now] = [callsIn(before), callsIn(after)];
  const event = after.id;
  const gone = [...old.keys()].filter((guest) => !now.has(guest));
  return [
    ...gone.map((guest) => db.deleteFrom('attendees').where('event', '=', event).where('guest', '=', guest).compile()),
    ...[...now].flatMap(([guest, call]) =>
      old.get(guest) === call
        ? []
        : db
            .insertInto('attendees')
            .values({ event, guest, call })
            .onConflict((conflict) => conflict.columns(['event', 'guest']).doUpdateSet({ call }))
            .compile(),
    ),
  ];
}

/** By id, the matches of two in which games were played. */
function playedIn(state: EventState | undefined): Map<number, Board> {
  const boards = state?.rounds.flatMap((round) => round.boards) ?? [];
  const wasPlayed = ({ score }: Board): boolean =>
    !!score && 'wins' in score && !score.absent?.length && !isIntentionalDraw(score);
  return new Map(boards.filter(wasPlayed).map((board) => [board.id, board]));
}

function resultRows(db: Queries, before: EventState | undefined, after: EventState): Statement[] {
  const [old, now] = [playedIn(before), playedIn(after)];
  const { id: event, settings } = after;
  const side = (id = 0): Side => {
    const { name, guest, bot, kind, deck } = entrantOf(after, id);
    return { name, guest, bot, kind, deck: deck ? refereeOf(settings.game).deckTitle(deck) : undefined };
  };
  const rows = [...old.keys()].flatMap((id) => (now.has(id) ? [] : struckResult(db, `${event} ${id}`)));
  for (const { id, players, score } of now.values()) {
    if (!score || old.get(id)?.score === score) continue;
    const winner = winningSeat(score);
    const sides = [side(players[0]), side(players[1])] as const;
    const match = { id: `${event} ${id}`, event, ladder: ladderOf(settings), rated: settings.rated, sides };
    rows.push(resultRow(db, { ...match, score: winner === undefined ? 0.5 : 1 - winner }));
  }
  return rows;
}

export function derivedRows(db: Queries, before: EventState | undefined, after: EventState, version: number): Write {
  const { id, phase, settings, listsOpen } = after;
  const row = {
    phase,
    listed: Number(settings.listed),
    lists_open: Number(listsOpen),
    listing: JSON.stringify(listingOf(after)),
    changed_at: Date.now(),
    to_tend: version,
  };
  const upsert = db
    .insertInto('events')
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row));
  return { changes: [upsert.compile(), ...attendeeRows(db, before, after), ...resultRows(db, before, after)] };
}
