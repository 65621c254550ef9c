/** The start of a turn as JSON that names cards by id. Nothing of "this turn" exists yet, so none of it is stored. */
import { z } from 'zod';
import { at } from '../../core/at.ts';
import { InputError } from '../../core/input-error.ts';
import { type Card, type CardType, EVERY_FACTION } from '../card.ts';
import { cardWithId } from '../cards/catalogue.ts';
import { readStoredSetup } from '../setup.ts';
import { unopened } from './deal.ts';
import { appoint } from './deal-extras.ts';
import { authorityOf } from './pools.ts';
import { rowSize } from './prices.ts';
import { settleArmor, settleReach } from './seating.ts';
import { inPlay, type Player, type State } from './state.ts';
import { firstDue, wake } from './turn.ts';

const count = z.int().nonnegative();
const pile = z.array(z.string()).max(1000);
const bossMove = z.object({
  against: z.array(count).readonly(),
  took: z.string().nullable(),
  revealed: z.string().nullable(),
  lines: z.array(z.string()).readonly(),
});
/** Version 2 has some of the optional fields, or a longer trade row. */
const schema = z.object({
  version: z.literal([1, 2]),
  setup: z.unknown(),
  first: count,
  active: count,
  round: count.positive(),
  turns: count,
  actions: count,
  explorers: count,
  row: z.array(z.string().nullable()),
  tradeDeck: pile,
  scrapHeap: pile,
  spareGambits: pile,
  scenario: z.string().optional(),
  markers: z.array(count).optional(),
  boss: z
    .object({
      authority: count.positive(),
      devoured: pile,
      newRowLeft: z.boolean(),
      lastTurn: z.array(bossMove).readonly(),
    })
    .optional(),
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
      commander: z.string().optional(),
      loyalty: count.max(EVERY_FACTION).optional(),
      missions: pile.optional(),
      completed: pile.optional(),
      reserved: pile.optional(),
    }),
  ),
});
type Checkpoint = z.infer<typeof schema>;

const ids = (cards: readonly Card[]): string[] => cards.map((card) => card.id);

type Saved = Checkpoint['players'][number];

const extrasOf = ({ scenario, markers, boss }: State): Partial<Checkpoint> => ({
  ...(scenario && { scenario: scenario.id }),
  ...(markers.length > 0 && { markers: markers.slice() }),
  ...(boss && {
    boss: {
      authority: boss.authority,
      devoured: ids(boss.devoured),
      newRowLeft: boss.newRowLeft,
      lastTurn: boss.lastTurn,
    },
  }),
});

const playerExtrasOf = ({ commander, loyalty, missions, completed, reserved }: Player): Partial<Saved> => ({
  ...(commander && { commander: commander.id }),
  ...(loyalty > 0 && { loyalty }),
  ...(missions.length > 0 && { missions: ids(missions), completed: ids(completed) }),
  ...(reserved.length > 0 && { reserved: ids(reserved) }),
});

export function checkpoint(state: State): Checkpoint | undefined {
  if (!state.fresh || state.result) return undefined;
  const { first, active, round, turns, actions, explorers } = state;
  const extras = [extrasOf(state), ...state.players.map(playerExtrasOf)];
  const isPlain = state.row.length === rowSize(state) && extras.every((some) => Object.keys(some).length === 0);
  return {
    version: isPlain ? 1 : 2,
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
    ...extrasOf(state),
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
      ...playerExtrasOf(player),
    })),
  };
}

const unreadable = (why: string): InputError => new InputError(`This Star Realms position cannot be read: ${why}.`);

function card(id: string): Card {
  const found = cardWithId(id);
  if (!found) throw unreadable(`there is no card "${id}"`);
  return found;
}

function cardOfType(type: CardType, id: string): Card {
  if (card(id).type !== type) throw unreadable(`"${id}" is not a ${type}`);
  return card(id);
}

function restoreExtras(state: State, { scenario, markers, boss, players }: Checkpoint): void {
  if (scenario) state.scenario = cardOfType('scenario', scenario);
  if (markers) state.markers = markers;
  if (!boss !== !state.boss) throw unreadable('a challenge, and only a challenge, has a boss');
  if (boss && state.boss) state.boss = { ...boss, card: state.boss.card, devoured: boss.devoured.map(card) };
  state.due = firstDue(state);
  // The cards need not be of the set-up's sets.
  state.bargains = true;
  for (const player of state.players) {
    const { commander, loyalty = 0, missions = [], completed = [], reserved = [] } = at(players, player.seat);
    if (commander) appoint(player, cardOfType('commander', commander));
    player.loyalty = loyalty;
    player.missions = missions.map((id) => cardOfType('mission', id));
    player.completed = completed.map((id) => cardOfType('mission', id));
    player.reserved = reserved.map(card);
  }
}

export function restore(json: unknown): State {
  const parsed = schema.safeParse(json);
  if (!parsed.success) {
    const { path, message } = at(parsed.error.issues, 0);
    throw unreadable([path.join('.'), message].filter(Boolean).join(': '));
  }
  const saved = parsed.data;
  const state = unopened(readStoredSetup(saved.setup));
  const { teams, head } = state.seating;
  if (saved.players.length !== state.players.length) throw unreadable('it has the wrong number of players');
  if (Math.max(saved.first, saved.active) >= teams.length) throw unreadable('the turn belongs to nobody');
  const { first, active, round, turns, actions, explorers } = saved;
  Object.assign(state, { first, active, round, turns, actions, explorers, fresh: true });
  state.tradeDeck = saved.tradeDeck.map(card);
  state.spareGambits = saved.spareGambits.map(card);
  state.scrapHeap.push(...saved.scrapHeap.map(card));
  restoreExtras(state, saved);
  if (![0, 1].includes(saved.row.length - rowSize(state))) throw unreadable(`row: it needs ${rowSize(state)} slots`);
  state.row.splice(0, state.row.length, ...saved.row.map((id) => (id === null ? undefined : card(id))));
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
  settleArmor(state);
  return state;
}
