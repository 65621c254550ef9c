/** The lists of names here are copies on purpose: the engine's may grow, and these may not. */
import type { Seat } from '../../core/rules.ts';
import { faceOf } from '../../unlimited/catalogue.ts';
import type { Facts } from '../../unlimited/facts.ts';
import type {
  CardView,
  InPlayView,
  SideView,
  UnlimitedOption,
  UnlimitedPrompt,
  View,
} from '../../unlimited/view/shapes.ts';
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

const PROMPTS = words(`action first-player mulligan resource defender card divide play discount credits yes-no option
  number name trigger trigger-player`);
const OPTIONS = words('play attack ability deploy initiative blast plan pass card trigger done word');
const ZONES = words('base leader ground space attached captured hand resources discard deck marker shown');
const TYPES = words('leader base unit upgrade event marker');
const ASPECTS = words('Vigilance Command Aggression Cunning Heroism Villainy');
const KEYWORDS = words(`Ambush Grit Overwhelm Raid Restore Saboteur Sentinel Shielded Bounty Smuggle Coordinate Exploit
  Piloting Hidden Plot Support Fortify`);

interface Scene {
  readonly seat: Seat;
  readonly view: View;
  readonly prompt: UnlimitedPrompt | undefined;
}

interface CardRow extends Scene {
  readonly card: CardView & Partial<InPlayView> & { readonly epicUsed?: boolean };
  readonly facts: Facts;
  readonly keywords: readonly string[];
  readonly zone: string;
  readonly hostRow: number;
}

const seatsAway = ({ seat, view }: Scene, other: Seat): number =>
  (other - seat + view.sides.length) % view.sides.length;

const POSITION: Columns<Scene> = {
  seats: ({ view }) => view.sides.length,
  round: ({ view }) => view.round,
  twinSuns: ({ view }) => view.format === 'twin-suns',
  ...oneOf<Scene>('phase', words('setup action regroup'), ({ view }) => view.phase),
  initiativeTaken: ({ view }) => view.initiativeTaken,
  passed: ({ view }) => view.passed,
  lastPhase: ({ view }) => view.lastPhase,
  ...oneOf<Scene>('prompt', PROMPTS, ({ prompt }) => prompt?.kind),
  picksMade: ({ prompt }) => prompt?.run?.picked.length,
  picksLeft: ({ prompt }) => prompt?.run?.left,
  price: ({ prompt }) => prompt?.price?.total,
};

const PLAYER: Columns<{ view: View; side: SideView; seat: Seat }> = {
  active: ({ view, seat }) => view.active === seat,
  initiative: ({ view, seat }) => view.initiative === seat,
  blast: ({ view, seat }) => view.counters?.blast === seat,
  plan: ({ view, seat }) => view.counters?.plan === seat,
  eliminated: ({ side }) => side.eliminated,
  baseHp: ({ side }) => side.base.hp,
  baseDamage: ({ side }) => side.base.damage,
  hand: ({ side }) => side.hand.count,
  deck: ({ side }) => side.deck.count,
  discard: ({ side }) => side.discard.count,
  resources: ({ side }) => side.resources.count,
  readyResources: ({ side }) => side.resources.ready,
  units: ({ side }) => side.units.length,
};

/** 1, or the number that it comes with. */
function keywordAmount({ keywords }: CardRow, name: string): number {
  const label = keywords.find((keyword) => keyword.startsWith(name));
  return label === undefined ? 0 : Number(label.slice(name.length)) || 1;
}

const CARD: Columns<CardRow> = {
  seatsAway: (row) => seatsAway(row, row.card.controller),
  ...oneOf<CardRow>('zone', ZONES, ({ zone }) => zone),
  hostRow: ({ hostRow }) => hostRow,
  ...oneOf<CardRow>('type', TYPES, ({ facts }) => facts.type),
  ...oneOf<CardRow>('arena', words('ground space'), ({ facts }) => facts.arena),
  ...each<CardRow>('aspect', ASPECTS, ({ facts }, name) => facts.aspects.filter((aspect) => aspect === name).length),
  unique: ({ facts }) => facts.unique,
  token: ({ facts }) => facts.token,
  cost: ({ facts }) => facts.cost,
  price: ({ view, card }) => view.prices[card.ref]?.total,
  power: ({ card, facts }) => card.power ?? (facts.type === 'upgrade' ? facts.upgradePower : facts.power),
  hp: ({ card, facts }) => card.hp ?? (facts.type === 'upgrade' ? facts.upgradeHp : facts.hp),
  damage: ({ card }) => card.damage,
  exhausted: ({ card }) => card.exhausted,
  flipped: ({ card }) => card.flipped,
  epicUsed: ({ card }) => card.epicUsed,
  blank: ({ card }) => card.blank,
  ...each('keyword', KEYWORDS, keywordAmount),
  attacking: ({ view, card }) => view.attack?.attacker === card.ref,
  defending: ({ view, card }) => view.attack?.defenders.includes(card.ref),
  asking: ({ prompt, card }) => prompt?.source?.ref === card.ref,
  picked: ({ prompt, card }) => prompt?.run?.picked.filter((ref) => ref === card.ref).length,
};

type OptionRow = Scene & { readonly option: UnlimitedOption };

const OPTION: Columns<OptionRow> = {
  ...oneOf<OptionRow>('kind', OPTIONS, ({ option }) => option.kind),
  ...oneOf<OptionRow>('word', words('yes no keep mulligan'), ({ option }) => option.key),
  ...oneOf<OptionRow>('way', words('smuggle piloting alternative'), ({ option }) => option.key.split(/[:#]/)[2]),
  number: ({ option }) => (/^\d+$/.test(option.key) ? Number(option.key) : 0),
  seatsAway(row) {
    const { card, key } = row.option;
    const seat = card?.controller ?? /^player:(\d+)$/.exec(key)?.[1];
    return seat === undefined ? -1 : seatsAway(row, Number(seat));
  },
  price: ({ option }) => option.price?.total,
  futile: ({ option }) => option.futile,
  attackerDamage: ({ option }) => option.exchange?.attacker.damage,
  attackerDefeated: ({ option }) => option.exchange?.attacker.defeated,
  defenderDamage: ({ option }) => option.exchange?.defender.damage,
  defenderDefeated: ({ option }) => option.exchange?.defender.defeated,
  baseDamage: ({ option }) => option.exchange?.base.damage,
};

export const unlimitedColumns: ColumnNames = {
  position: Object.keys(POSITION),
  players: Object.keys(PLAYER),
  cards: Object.keys(CARD),
  options: Object.keys(OPTION),
};

function cardRows({ seat, view, prompt }: Scene): CardRow[] {
  const rows: CardRow[] = [];
  const add = (card: CardRow['card'], zone: string, hostRow = -1): void => {
    const { facts, keywords: printed } = faceOf(card.id);
    const row = rows.push({ seat, view, prompt, card, facts, keywords: card.keywords ?? printed, zone, hostRow }) - 1;
    for (const upgrade of card.upgrades ?? []) add(upgrade, 'attached', row);
    for (const captive of card.captured ?? []) add(captive, 'captured', row);
  };
  for (const side of fromSeat(view.sides, seat)) {
    add(side.base, 'base');
    for (const leader of side.leaders) if (!leader.deployed) add(leader, 'leader');
    for (const unit of side.units) add(unit, unit.arena);
    for (const marker of side.markers) add(marker, 'marker');
    for (const pile of ['hand', 'resources', 'discard', 'deck'] as const)
      for (const card of side[pile].cards) add(card, pile);
  }
  for (const card of [prompt?.source, ...(prompt?.shown ?? []), ...(prompt?.options ?? []).map(({ card }) => card)])
    if (card && !rows.some((row) => row.card.ref === card.ref)) add(card, 'shown');
  return rows;
}

export function encodeUnlimited(seat: Seat, view: View, prompt: UnlimitedPrompt | undefined): Encoding {
  const scene = { seat, view, prompt };
  const rows = cardRows(scene);
  const options = prompt?.options ?? [];
  const players = view.sides.map((side, each) => ({ view, side, seat: each }));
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
    optionCardIds: Int32Array.from(options, ({ card }) => (card ? encodingIdOf(card.id) : 0)),
    optionCardRows: Int32Array.from(options, ({ card }) => rows.findIndex((row) => row.card.ref === card?.ref)),
  };
}
