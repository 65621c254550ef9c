/** The lists of names here are copies on purpose: the engine's may grow, and these may not. */
import type { Seat } from '../../core/rules.ts';
import { type Card, factionNames, type Gains } from '../../realms/card.ts';
import { knownCard } from '../../realms/cards/catalogue.ts';
import type { InPlayView, PlayerView, RealmsOption, RealmsPrompt, RealmsView } from '../../realms/view/shapes.ts';
import {
  type ColumnNames,
  type Columns,
  type Encoding,
  each,
  encodingIdOf,
  fromSeat,
  oneOf,
  tabulate,
  words,
} from './encoding.ts';

const FORMATS = words('duel free-for-all hunter first-blood hydra emperor challenge');
const PROMPTS = words(`turn discard scrap acquire destination destroy sacrifice return recover put-back copy give victim
  mode faction amount reserve steal repeat`);
const OPTIONS = words(`play use gambit buy attack split attack-base attack-boss pass mission new-row pick player mode
  done end`);
const ZONES =
  words(`hand play discard unseen top gambits missions completed reserved row explorers trade-deck scrap-heap
  in-force shown`);
const TYPES = words('ship base outpost hero event gambit tech mission scenario commander boss');
const FACTIONS = ['Blob', 'Machine Cult', 'Star Empire', 'Trade Federation'];
const GAINS = words('trade combat authority');

interface Scene {
  readonly seat: Seat;
  readonly view: RealmsView;
  readonly prompt: RealmsPrompt | undefined;
}

interface CardRow extends Scene {
  readonly card: Card;
  readonly zone: string;
  readonly owner: Seat | undefined;
  readonly copies: number;
  /** Its place in the trade row, among those in play or on top of a deck. */
  readonly index?: number;
  readonly inPlay?: InPlayView;
  /** The share of a mission's goal that is met. */
  readonly progress?: number;
}

const seatsAway = ({ seat, view }: Scene, other: Seat | undefined): number =>
  other === undefined ? -1 : (other - seat + view.players.length) % view.players.length;

const POSITION: Columns<Scene> = {
  seats: ({ view }) => view.players.length,
  round: ({ view }) => view.round,
  ...oneOf<Scene>('format', FORMATS, ({ view }) => view.format),
  tradeDeck: ({ view }) => view.tradeDeck.length,
  bossAuthority: ({ view }) => view.boss?.authority,
  ...oneOf<Scene>('prompt', PROMPTS, ({ prompt }) => prompt?.kind),
};

const PLAYER: Columns<{ own: PlayerView | undefined; player: PlayerView }> = {
  ally: ({ own, player }) => player.team === own?.team,
  prey: ({ own, player }) => own?.prey.includes(player.seat),
  emperor: ({ player }) => player.role === 'Emperor',
  acting: ({ player }) => player.acting,
  out: ({ player }) => player.out,
  guarded: ({ player }) => player.guarded,
  authority: ({ player }) => player.authority,
  trade: ({ player }) => player.trade,
  combat: ({ player }) => player.combat,
  owes: ({ player }) => player.owes,
  hand: ({ player }) => player.handSize,
  deck: ({ player }) => player.deckSize,
  discard: ({ player }) => player.discard.length,
  gambits: ({ player }) => player.gambitCount,
  missionsCompleted: ({ player }) => player.completed?.length,
};

/** What the card's abilities of these kinds give whatever is chosen. */
const gainsOf = (group: string, ...kinds: string[]): Columns<CardRow> =>
  each<CardRow>(group, GAINS, ({ card }, name) =>
    card.abilities.reduce(
      (sum, { kind, effect }) => sum + (kinds.includes(kind) ? effect.gains[name as keyof Gains] : 0),
      (group === 'primary' && card.onArrival?.gains[name as keyof Gains]) || 0,
    ),
  );

const CARD: Columns<CardRow> = {
  seatsAway: (row) => seatsAway(row, row.owner),
  ...oneOf<CardRow>('zone', ZONES, ({ zone }) => zone),
  copies: ({ copies }) => copies,
  ...oneOf<CardRow>('type', TYPES, ({ card }) => card.type),
  ...each<CardRow>('faction', FACTIONS, ({ card, inPlay }, name) =>
    (inPlay?.factions ?? factionNames(card.factions)).some((faction) => faction === name),
  ),
  cost: ({ card }) => card.cost,
  defense: ({ card, inPlay }) => inPlay?.defense ?? card.defense,
  ...gainsOf('primary', 'primary'),
  ...gainsOf('ally', 'ally', 'double-ally'),
  ...gainsOf('scrap', 'scrap'),
  ...each<CardRow>(
    'abilities',
    words('locked ready used'),
    ({ inPlay }, name) => inPlay?.abilities.filter((state) => state === name).length,
  ),
  progress: ({ progress }) => progress,
  asking: ({ card, prompt }) => prompt?.source === card.id,
};

type OptionRow = Scene & { readonly option: RealmsOption };

const OPTION: Columns<OptionRow> = {
  ...oneOf<OptionRow>('kind', OPTIONS, ({ option }) => option.kind),
  ...oneOf<OptionRow>(
    'ability',
    words('primary ally double-ally scrap splinter'),
    ({ option }) => option.ability?.kind,
  ),
  seatsAway: (row) => seatsAway(row, row.option.seat),
  mode: ({ option, prompt }) => option.kind === 'mode' && (prompt?.options.indexOf(option) ?? 0) + 1,
  damage: ({ option }) => option.damage,
  price({ option: { kind, card = '', price } }) {
    if (kind === 'buy') return price ?? knownCard(card).cost;
    return kind === 'attack-base' ? (price ?? knownCard(card).defense) : 0;
  },
};

export const realmsColumns: ColumnNames = {
  position: Object.keys(POSITION),
  players: Object.keys(PLAYER),
  cards: Object.keys(CARD),
  options: Object.keys(OPTION),
};

function isAbout({ card, zone, seat, index }: RealmsOption, row: CardRow): boolean {
  const isThere = row.zone === (zone === 'rival-discard' ? 'discard' : zone) || row.zone === 'shown';
  return row.card.id === card && isThere && (row.owner ?? seat) === seat && (row.index ?? index) === index;
}

function cardRows(scene: Scene): CardRow[] {
  const { seat, view, prompt } = scene;
  const rows: CardRow[] = [];
  const add = (id: string, zone: string, owner?: Seat, more?: Partial<CardRow>) =>
    rows.push({ ...scene, card: knownCard(id), zone, owner, copies: 1, ...more });
  const addPile = (ids: readonly string[] = [], zone: string, owner?: Seat): void => {
    const counts = new Map<string, number>();
    for (const id of ids.toSorted()) counts.set(id, (counts.get(id) ?? 0) + 1);
    for (const [id, copies] of counts) add(id, zone, owner, { copies });
  };
  for (const player of fromSeat(view.players, seat)) {
    for (const [index, inPlay] of player.inPlay.entries()) add(inPlay.card, 'play', player.seat, { index, inPlay });
    for (const id of player.onTop) add(id, 'top', player.seat);
    for (const pile of ['hand', 'discard', 'unseen', 'gambits', 'completed', 'reserved'] as const)
      addPile(player[pile], pile, player.seat);
    for (const { card, progress, steps } of player.missions ?? [])
      add(card, 'missions', player.seat, { progress: progress / steps });
    if (player.commander) add(player.commander, 'in-force', player.seat);
  }
  for (const [index, id] of view.row.entries()) if (id) add(id, 'row', undefined, { index });
  if (view.explorers > 0) add('explorer', 'explorers', undefined, { copies: view.explorers });
  addPile(view.tradeDeck, 'trade-deck');
  addPile(view.scrapHeap, 'scrap-heap');
  for (const id of [view.scenario, view.boss?.card]) if (id) add(id, 'in-force');
  for (const option of prompt?.options ?? [])
    if (option.card && !rows.some((row) => isAbout(option, row))) add(option.card, 'shown');
  return rows;
}

export function encodeRealms(seat: Seat, view: RealmsView, prompt: RealmsPrompt | undefined): Encoding {
  const scene = { seat, view, prompt };
  const rows = cardRows(scene);
  const options = prompt?.options ?? [];
  const players = view.players.map((player) => ({ own: view.players[seat], player }));
  return {
    version: 1,
    position: tabulate(POSITION, [scene]),
    players: tabulate(PLAYER, fromSeat(players, seat)),
    cards: tabulate(CARD, rows),
    cardIds: Int32Array.from(rows, ({ card }) => encodingIdOf(card.id)),
    options: tabulate(
      OPTION,
      options.map((option) => ({ seat, view, prompt, option })),
    ),
    optionCardIds: Int32Array.from(options, ({ card }) => (card ? encodingIdOf(card) : 0)),
    optionCardRows: Int32Array.from(options, (option) => rows.findIndex((row) => isAbout(option, row))),
  };
}
