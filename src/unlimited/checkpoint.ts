/**
 * The whole game between rounds, as JSON that outlives the rules: cards are named by id, and a lasting effect by the
 * term that made it. At that moment nothing is waiting and the round's history is empty.
 */

import { z } from 'zod';
import { at } from '../core/at.ts';
import { InputError } from '../core/input-error.ts';
import { definitionOf } from './cards/pool.ts';
import { nameOf, termNamed } from './checkpoint/lasting-names.ts';
import { SETS } from './facts.ts';
import { keepListsSecret } from './limited/secret-lists.ts';
import { type Card, idOf, isInPlay, newCard } from './rules/card.ts';
import { isStandIn, standInFor } from './rules/deck-cards.ts';
import { copyOf, type Definition } from './rules/definition.ts';
import { refresh } from './rules/refresh.ts';
import { checkSeats, MULTIPLAYER_FORMATS, rulesetOf } from './rules/rulesets.ts';
import type { Binding } from './rules/scope.ts';
import { featuresOf } from './rules/setup.ts';
import { type Game, newGame } from './rules/state.ts';

const number = z.int();
const numbers = z.array(number);
const FACES = ['front', 'back', 'pilot'] as const;

const savedCard = z.object({
  serial: number,
  id: z.string(),
  owner: number,
  controller: number.optional(),
  zone: z.enum(['deck', 'hand', 'discard', 'resources', 'play', 'captured', 'aside']),
  known: number,
  role: z.enum(['leader', 'base', 'unit', 'upgrade', 'event', 'marker']).optional(),
  arena: z.enum(['ground', 'space']).optional(),
  face: z.enum(FACES).optional(),
  copies: z.object({ id: z.string(), power: number, hp: number }).optional(),
  damage: number.optional(),
  exhausted: z.boolean().optional(),
  epicUsed: z.boolean().optional(),
  host: number.optional(),
  next: number.optional(),
  upgrades: numbers.optional(),
  captured: numbers.optional(),
});
const savedBinding = z.object({
  slot: number,
  cards: numbers,
  amount: number,
  word: z.string().optional(),
  seat: number.optional(),
});
const savedGame = z.object({
  version: z.literal([1, 2, 3]),
  // Version 3 is for the formats, and has these two. The cards of a player who is out no longer show the features.
  format: z.enum(MULTIPLAYER_FORMATS).optional(),
  features: z.object({ offBoard: z.boolean(), inDeck: z.boolean(), plot: z.boolean() }).optional(),
  round: number,
  initiative: number,
  actions: number,
  serials: number,
  cards: z.array(savedCard),
  sides: z.array(
    z.object({
      base: number,
      leaders: numbers,
      units: numbers,
      hand: numbers,
      deck: numbers,
      discard: numbers,
      resources: numbers,
      ready: number,
      markers: numbers,
    }),
  ),
  lasting: z.array(
    z.object({
      card: z.string(),
      made: z.string().optional(),
      part: number,
      self: number,
      target: number.optional(),
      seat: number,
      until: z.enum(['readyStep', 'source', 'game']),
      left: number.optional(),
      fixed: numbers.optional(),
      bindings: z.array(savedBinding),
    }),
  ),
  uses: z.array(z.object({ card: number, ability: number })),
  secretLists: z.array(z.enum(SETS)).min(1).optional(),
});
type Saved = z.infer<typeof savedGame>;

function saveCard(card: Card, serialOf: (card: Card) => number): z.infer<typeof savedCard> {
  const { owner, controller, zone, known, role, arena, damage, exhausted, epicUsed, definition, face } = card;
  const side = FACES.find((name) => definition[name] === face);
  return {
    serial: serialOf(card),
    id: idOf(card),
    owner,
    zone,
    known,
    ...(controller !== owner && { controller }),
    ...(role !== definition.facts.type && { role }),
    ...(arena !== definition.facts.arena && arena && { arena }),
    ...(side !== 'front' && side && { face: side }),
    ...(definition.copy && {
      copies: { id: definition.copy.of, power: face.printed.printedPower, hp: face.printed.printedHp },
    }),
    ...(damage > 0 && { damage }),
    ...(exhausted && { exhausted }),
    ...(epicUsed && { epicUsed }),
    ...(card.host && { host: serialOf(card.host) }),
    ...(card.next && { next: serialOf(card.next) }),
    ...(card.upgrades.length > 0 && { upgrades: card.upgrades.map(serialOf) }),
    ...(card.captured.length > 0 && { captured: card.captured.map(serialOf) }),
  };
}

export function checkpointOf(game: Game): Saved | undefined {
  if (game.next !== 'round' || game.result || game.leaving !== 0) return undefined;
  // A stand-in has no serial, and is saved under one beyond the game's own.
  const reached = new Map<Card, number>();
  let spare = game.serials;
  const serialOf = (card: Card): number => {
    const serial = reached.get(card) ?? (isStandIn(card) ? ++spare : card.serial);
    reached.set(card, serial);
    return serial;
  };
  const serials = (cards: readonly Card[]): number[] => cards.map(serialOf);
  const saveBindings = (binding: Binding | undefined): z.infer<typeof savedBinding>[] => {
    if (!binding) return [];
    const { cards, amount, word, seat } = binding.outcome;
    return [
      {
        slot: binding.slot,
        cards: serials(cards),
        amount,
        ...(word !== undefined && { word }),
        ...(seat !== undefined && { seat }),
      },
      ...saveBindings(binding.outer),
    ];
  };
  const sides = game.sides.map((side) => ({
    base: serialOf(side.base),
    leaders: serials(side.leaders),
    units: serials(side.units),
    hand: serials(side.hand),
    deck: serials(side.deck),
    discard: serials(side.discard),
    resources: serials(side.resources),
    ready: side.ready,
    markers: serials(side.markers),
  }));
  const lasting = game.lasting.map((effect) => ({
    ...nameOf(effect, game),
    self: serialOf(effect.self),
    seat: effect.seat,
    until: savedGame.shape.lasting.element.shape.until.parse(effect.until),
    bindings: saveBindings(effect.bindings),
    ...(effect.target && { target: serialOf(effect.target) }),
    ...(effect.left !== undefined && { left: effect.left }),
    ...(effect.fixed && { fixed: [...effect.fixed] }),
  }));
  const uses = game.uses.map(({ card, ability }) => ({
    card: serialOf(card),
    ability: card.face.printed.abilities.indexOf(ability),
  }));
  const cards: Saved['cards'] = [];
  for (const card of reached.keys()) cards.push(saveCard(card, serialOf));
  const { round, initiative, actions } = game;
  const secret = game.features.secretLists && { secretLists: [...game.features.secretLists.sets] };
  const { format } = game.ruleset;
  const { offBoard, inDeck, plot } = game.features;
  const head = format
    ? ({ version: 3, format, features: { offBoard, inDeck, plot } } as const)
    : ({ version: 2 } as const);
  return { ...head, round, initiative, actions, serials: game.serials, cards, sides, lasting, uses, ...secret };
}

function known(id: string): Definition {
  const definition = definitionOf(id);
  if (!definition) throw new InputError(`The saved position holds a card that this version cannot play: ${id}.`);
  return definition;
}

const savedDefinition = ({ id, copies }: z.infer<typeof savedCard>): Definition =>
  copies ? copyOf(known(copies.id), known(id), copies.power, copies.hp) : known(id);

export function restoreCheckpoint(json: unknown): Game {
  const parsed = savedGame.safeParse(json);
  if (!parsed.success) throw new InputError(`The saved position cannot be read: ${z.prettifyError(parsed.error)}`);
  const saved = parsed.data;
  const ruleset = rulesetOf(saved.format);
  checkSeats(ruleset, saved.sides.length, 'players');
  const bySerial = new Map(
    saved.cards.map((card) => [card.serial, newCard(card.serial, savedDefinition(card), card.owner, card.zone)]),
  );
  const card = (serial: number): Card => {
    const found = bySerial.get(serial);
    if (!found) throw new InputError(`The saved position refers to card ${serial}, which it does not hold.`);
    return found;
  };
  for (const one of saved.cards) {
    const { serial, id, copies, host, next, upgrades = [], captured = [], ...plain } = one;
    const face = card(serial).definition[one.face ?? 'front'];
    Object.assign(card(serial), plain, {
      face,
      now: face.printed,
      host: host && card(host),
      next: next && card(next),
      upgrades: upgrades.map(card),
      captured: captured.map(card),
    });
  }
  const deckCard = (serial: number): Card =>
    serial > saved.serials ? standInFor(card(serial).definition, card(serial).owner) : card(serial);
  const game = newGame(
    saved.sides.map((side) => ({
      base: card(side.base),
      leaders: side.leaders.map(card),
      units: side.units.map(card),
      hand: side.hand.map(card),
      deck: side.deck.map(deckCard),
      discard: side.discard.map(card),
      resources: side.resources.map(card),
      ready: side.ready,
      markers: side.markers.map(card),
    })),
    saved.features ?? featuresOf([...bySerial.values()].map(({ definition }) => definition)),
  );
  if (saved.secretLists) keepListsSecret(game, saved.secretLists);
  const { round, initiative, actions, serials } = saved;
  Object.assign(game, {
    ruleset,
    out: game.sides.reduce((bits, { base }, seat) => (isInPlay(base) ? bits : bits | (1 << seat)), 0),
    round,
    initiative,
    actions,
    serials,
    active: initiative,
    next: 'round',
    phase: round === 0 ? 'setup' : 'regroup',
  });
  game.lasting = saved.lasting.map((effect) => {
    const bindings = effect.bindings.reduceRight<Binding | undefined>(
      (outer, { slot, cards, ...rest }) => ({ slot, outcome: { ...rest, done: true, cards: cards.map(card) }, outer }),
      undefined,
    );
    return {
      term: termNamed(effect),
      self: card(effect.self),
      target: effect.target === undefined ? undefined : card(effect.target),
      seat: effect.seat,
      until: effect.until,
      left: effect.left,
      fixed: effect.fixed,
      bindings,
      attack: undefined,
    };
  });
  game.uses = saved.uses.map((use) => ({
    card: card(use.card),
    seat: card(use.card).controller,
    ability: at(card(use.card).face.printed.abilities, use.ability),
    period: 'game',
  }));
  refresh(game);
  return game;
}
