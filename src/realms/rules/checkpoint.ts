/** The start of a turn as JSON that names cards by id. Nothing of "this turn" exists yet, so none of it is stored. */
import { z } from 'zod';
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import type { Card } from '../card.ts';
import { cardWithId } from '../cards/catalogue.ts';
import { readSetup } from '../setup.ts';
import { unopened } from './deal.ts';
import { authorityOf } from './pools.ts';
import { settleReach } from './seating.ts';
import { inPlay, type State } from './state.ts';
import { ROW_SIZE } from './trade-row.ts';
import { wake } from './turn.ts';

const count = z.int().nonnegative();
const pile = z.array(z.string()).max(1000);
const schema = z.object({
  version: z.literal(1),
  setup: z.unknown(),
  first: count,
  active: count,
  round: count.positive(),
  turns: count,
  actions: count,
  explorers: count,
  row: z.array(z.string().nullable()).length(ROW_SIZE),
  tradeDeck: pile,
  scrapHeap: pile,
  spareGambits: pile,
  players: z.array(
    z.object({
      authority: z.int(),
      out: z.boolean(),
      owes: count,
      deck: pile,
      stacked: z.array(z.boolean()),
      hand: pile,
      discard: pile,
      inPlay: pile,
      gambits: pile,
    }),
  ),
});
type Checkpoint = z.infer<typeof schema>;

const ids = (cards: readonly Card[]): string[] => cards.map((card) => card.id);

export function checkpoint(state: State): Checkpoint | undefined {
  if (!state.fresh || state.result) return undefined;
  const { first, active, round, turns, actions, explorers } = state;
  return {
    version: 1,
    setup: state.seating.setup,
    first,
    active,
    round,
    turns,
    actions,
    explorers,
    row: state.row.map((card) => card?.id ?? null),
    tradeDeck: ids(state.tradeDeck),
    scrapHeap: ids(state.scrapHeap),
    spareGambits: ids(state.spareGambits),
    players: state.players.map((player) => ({
      authority: authorityOf(state, player.seat),
      out: player.out,
      owes: player.owes,
      deck: ids(player.deck),
      stacked: player.stacked.slice(),
      hand: ids(player.hand),
      discard: ids(player.discard),
      inPlay: player.inPlay.map(({ card }) => card.id),
      gambits: ids(player.gambits),
    })),
  };
}

const unreadable = (why: string): InputError => new InputError(`This Star Realms position cannot be read: ${why}.`);

function card(id: string): Card {
  const found = cardWithId(id);
  if (!found) throw unreadable(`there is no card "${id}"`);
  return found;
}

export function restore(json: unknown): State {
  const parsed = schema.safeParse(json);
  if (!parsed.success) {
    const { path, message } = at(parsed.error.issues, 0);
    throw unreadable([path.join('.'), message].filter(Boolean).join(': '));
  }
  const saved = parsed.data;
  const state = unopened(readSetup(saved.setup));
  const { teams, head } = state.seating;
  if (saved.players.length !== state.players.length) throw unreadable('it has the wrong number of players');
  if (Math.max(saved.first, saved.active) >= teams.length) throw unreadable('the turn belongs to nobody');
  const { first, active, round, turns, actions, explorers } = saved;
  Object.assign(state, { first, active, round, turns, actions, explorers, fresh: true });
  state.tradeDeck = saved.tradeDeck.map(card);
  state.spareGambits = saved.spareGambits.map(card);
  state.scrapHeap.push(...saved.scrapHeap.map(card));
  state.row.splice(0, ROW_SIZE, ...saved.row.map((id) => (id === null ? undefined : card(id))));
  for (const player of state.players) {
    const { authority, out, owes, stacked, ...piles } = at(saved.players, player.seat);
    state.authority[at(head, player.seat)] = authority;
    Object.assign(player, { out, owes, stacked });
    for (const zone of ['deck', 'hand', 'discard', 'gambits'] as const) player[zone] = piles[zone].map(card);
    player.inPlay = piles.inPlay.map((id) => inPlay(card(id)));
    if (!out && at(teams, active).includes(player.seat)) wake(player);
  }
  if (!state.players.some((player) => player.acting)) throw unreadable('the turn belongs to a defeated player');
  settleReach(state);
  return state;
}
