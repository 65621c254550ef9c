/** Playing cards and using their abilities. */
import { at } from '../../core/at.ts';
import { does, type Text } from '../../core/text.ts';
import { type Ability, type Card, type Effect, EVERY_FACTION, type Factions, factionNames } from '../card.ts';
import { unlockAllies } from './allies.ts';
import { action, ask, type Context, named, outcome } from './context.ts';
import { takeAt, toScrapHeap } from './piles.ts';
import type { ModeOption } from './question.ts';
import { type InPlay, inPlay, type Player } from './state.ts';

/** Such as "+2 trade, +4 authority"; empty if the effect gives nothing for certain. */
export function gainsText(effect: Effect | undefined): Text {
  return Object.entries(effect?.gains ?? {})
    .filter(([, amount]) => amount > 0)
    .map(([what, amount]) => `+${amount} ${what}`)
    .join(', ');
}

/** Gains have no log line of their own: they close the line that caused them. */
export const withGains = (text: Text, effect: Effect | undefined): Text =>
  gainsText(effect) ? `${text}: ${gainsText(effect)}` : text;

const FACTION_OPTIONS = factionNames(EVERY_FACTION).map(
  (name): ModeOption => ({ kind: 'mode', key: name.toLowerCase().replace(' ', '-'), label: name }),
);

export function pickFaction(context: Context): Factions {
  const chosen = ask(context, 'faction', 'choose its faction', FACTION_OPTIONS);
  context.host.log?.(outcome(`It joins the ${chosen.label} faction`));
  return 1 << FACTION_OPTIONS.indexOf(chosen);
}

export function putIntoPlay(player: Player, card: Card): InPlay {
  const entry = inPlay(card);
  player.inPlay.push(entry);
  if (card.factions) unlockAllies(player);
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
    player.combat += face.shipCombat;
    host.log?.(outcome(`${named(face)}: +${face.shipCombat} combat`));
  }
  card.onArrival?.run(context);
}

export function abilityName(card: Card, { kind }: Ability): Text {
  return kind === 'ally' || kind === 'double-ally' ? `${named(card)}'s ${kind.replace('-', ' ')} ability` : named(card);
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
  context.source = entry.card;
  ability.effect.run(context);
}

export function springGambit(context: Context, index: number): void {
  const card = takeAt(context.player.gambits, index);
  scrapFor(context, card, at(card.abilities, 0));
}

function scrapFor(context: Context, card: Card, { effect }: Ability): void {
  const { state, host, player } = context;
  host.log?.(action(withGains(`${does(player.seat, 'scrap')} ${named(card)}`, effect), 'scrapping'));
  toScrapHeap(state, card);
  player.tally.scrappedFromPlay++;
  context.source = card;
  effect.run(context);
}
