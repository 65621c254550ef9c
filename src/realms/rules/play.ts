/** Playing cards and using their abilities. */
import { at } from '../../core/at.ts';
import { does, type Text } from '../../core/text.ts';
import { type Ability, type Card, EVERY_FACTION, type Factions, factionNames } from '../card.ts';
import { baseFactions, unlockAllies } from './allies.ts';
import { action, ask, type Context, named, outcome, withGains } from './context.ts';
import { takeAt, toScrapHeap } from './piles.ts';
import type { ModeOption } from './question.ts';
import { type InPlay, inPlay, type Player } from './state.ts';
import { announce } from './triggers.ts';

const FACTION_OPTIONS = factionNames(EVERY_FACTION).map(
  (name): ModeOption => ({ kind: 'mode', key: name.toLowerCase().replace(' ', '-'), label: name }),
);

export const askFaction = (context: Context, asks: Text): Factions =>
  1 << FACTION_OPTIONS.indexOf(ask(context, 'faction', asks, FACTION_OPTIONS));

export function pickFaction(context: Context): Factions {
  context.picked = askFaction(context, 'choose its faction');
  context.host.log?.(outcome(`It joins the ${factionNames(context.picked).join('')} faction`));
  return context.picked;
}

export function putIntoPlay(player: Player, card: Card): InPlay {
  const entry = inPlay(card);
  player.inPlay.push(entry);
  if (card.factions | card.allyAbilities) unlockAllies(player);
  return entry;
}

export function playCard(context: Context, index: number): void {
  const { host, player } = context;
  const card = takeAt(player.hand, index);
  host.log?.(action(withGains(`${does(player.seat, 'play')} ${named(card)}`, card.onArrival)));
  const entry = putIntoPlay(player, card);
  player.tally.played.push(card);
  context.source = card;
  context.entry = entry;
  if (card.isBase) return;
  if (card.picksFaction) {
    entry.factions = pickFaction(context);
    player.tally.pickedFactions = [...player.tally.pickedFactions, entry.factions];
    unlockAllies(player);
  }
  for (let i = 0; i < player.inPlay.length; i++) {
    const { face } = player.inPlay[i] as InPlay;
    if (face.shipCombat === 0 || (face.shipFactions && !(face.shipFactions & entry.factions))) continue;
    if (face.onlyShip && face.onlyShip !== card) continue;
    player.combat += face.shipCombat;
    host.log?.(outcome(`${named(face)}: +${face.shipCombat} combat`));
  }
  if (player.missions.length > 0) player.tally.escorted |= entry.factions & baseFactions(player);
  resolveShip(context, card);
}

function giveBonus(context: Context, scenario: Card, ship: Card): void {
  const bonus = scenario.decree?.bonuses?.get(ship);
  if (!bonus) return;
  context.host.log?.(outcome(withGains(named(scenario), bonus), 'scenarios'));
  bonus.run(context);
}

/** A ship's primary ability, with what the scenario adds to it. */
export function resolveShip(context: Context, ship: Card): void {
  const { scenario } = context.state;
  if (scenario) giveBonus(context, scenario, ship);
  ship.onArrival?.run(context);
}

export function abilityName(card: Card, { kind }: Ability): Text {
  return kind === 'primary' || kind === 'scrap' ? named(card) : `${named(card)}'s ${kind.replace('-', ' ')} ability`;
}

export function activate(context: Context, index: number, ability: Ability): void {
  const { host, player } = context;
  const entry = at(player.inPlay, index);
  entry.used |= ability.bit;
  context.entry = entry;
  if (ability.kind === 'scrap') {
    takeAt(player.inPlay, index);
    scrapFor(context, entry.card, ability);
    return;
  }
  host.log?.(
    action(
      withGains(`${does(player.seat, 'use')} ${abilityName(entry.card, ability)}`, ability.effect),
      ability.factions ? 'allies' : undefined,
    ),
  );
  if (ability.factions) player.tally.allyUses = { face: entry.face, ability, earlier: player.tally.allyUses };
  context.source = entry.card;
  ability.effect.run(context);
}

/** A gambit that does something as it is revealed then waits in play. Any other is scrapped for its ability. */
export function springGambit(context: Context, index: number): void {
  const { host, player } = context;
  const card = takeAt(player.gambits, index);
  if (!card.onArrival) {
    scrapFor(context, card, at(card.abilities, 0));
    return;
  }
  host.log?.(action(withGains(`${does(player.seat, 'reveal')} ${named(card)}`, card.onArrival), 'gambits'));
  context.source = card;
  context.entry = putIntoPlay(player, card);
  card.onArrival.run(context);
}

function scrapFor(context: Context, card: Card, { effect }: Ability): void {
  const { state, host, player } = context;
  host.log?.(action(withGains(`${does(player.seat, 'scrap')} ${named(card)}`, effect), 'scrapping'));
  toScrapHeap(state, card);
  player.tally.scrappedFromPlay++;
  context.source = card;
  effect.run(context);
  if (card.type === 'ship' || card.isBase) announce(context, 'scrap ability');
}
