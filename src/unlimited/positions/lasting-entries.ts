/** Lasting and delayed effects as a position holds them: named as in a checkpoint, with their cards found by place. */
import { InputError } from '../../core/input-error.ts';
import { definitionOf } from '../cards/pool.ts';
import { nameOf, termNamed } from '../checkpoint/lasting-names.ts';
import { type Card, idOf } from '../rules/card.ts';
import { openDecks } from '../rules/deck-cards.ts';
import { Facet } from '../rules/facets.ts';
import { hasLapsed } from '../rules/lasting.ts';
import { type Binding, scopeOf } from '../rules/scope.ts';
import { allCards, createCard, type Game } from '../rules/state.ts';
import type { CardPlace, CardReference, ChoiceEntry, LastingEntry } from './position.ts';

const copiesAt = (cards: readonly Card[], { card, player, zone }: Omit<CardPlace, 'copy'>): Card[] =>
  cards.filter((one) => idOf(one) === card && one.controller === player && one.zone === zone);

/** Those of an attack are left out, as a position lies between actions. */
export function lastingIn(game: Game): LastingEntry[] {
  const cards = game.lasting.length > 0 ? allCards(game) : [];
  const placeOf = (card: Card): CardPlace => {
    const place = {
      card: idOf(card),
      player: card.controller,
      zone: card.zone === 'aside' ? 'play' : card.zone,
    } as const;
    return { ...place, copy: copiesAt(cards, place).indexOf(card) + 1 };
  };
  const referenceTo = (card: Card): CardReference => {
    const became = card.next && placeOf(card.next);
    return { ...placeOf(card), ...(became && became.copy > 0 && { became }) };
  };
  const chosenIn = (binding: Binding | undefined): ChoiceEntry[] => {
    if (!binding) return [];
    const { cards: picked, amount, word, seat } = binding.outcome;
    return [{ slot: binding.slot, cards: picked.map(referenceTo), amount, word, seat }, ...chosenIn(binding.outer)];
  };
  return game.lasting.flatMap((effect) => {
    const { seat: player, self, target, until, left, fixed, bindings } = effect;
    if (until === 'attack' || hasLapsed(effect)) return [];
    const { card, made = '', part } = nameOf(effect, game);
    const cardsNamed = { source: referenceTo(self), target: target && referenceTo(target) };
    return { card, made, part, player, ...cardsNamed, until, left, fixed, chosen: bindings && chosenIn(bindings) };
  });
}

/** A card that is not at its place counts as having left it, which ends an effect on it. Throws `InputError`. */
export function putInForce(game: Game, entries: readonly LastingEntry[]): void {
  if (entries.length === 0) return;
  openDecks(game);
  const cards = allCards(game);
  const cardAt = (place: CardPlace): Card | undefined => copiesAt(cards, place)[place.copy - 1];
  const departed = ({ card: id, player, zone, became }: CardReference): Card => {
    const definition = definitionOf(id);
    if (!definition) throw new InputError(`A lasting effect names "${id}", and no playable card has that id.`);
    const card = createCard(game, definition, player, zone);
    card.next = (became && cardAt(became)) ?? createCard(game, definition, player, 'aside');
    return card;
  };
  const find = (reference: CardReference): Card => cardAt(reference) ?? departed(reference);
  for (const entry of entries) {
    const { player: seat, until, left, chosen = [] } = entry;
    const [term, self, target] = [termNamed(entry), find(entry.source), entry.target && find(entry.target)];
    const bindings = chosen.reduceRight<Binding | undefined>(
      (outer, { slot, cards: picked, ...rest }) => ({
        slot,
        outcome: { ...rest, done: true, cards: picked.map(find) },
        outer,
      }),
      undefined,
    );
    const anew = term.kind === 'modifier' ? term.fix?.(scopeOf(game, self, seat, undefined, bindings)) : undefined;
    const fixed = anew?.map((value, index) => entry.fixed?.[index] ?? value);
    game.lasting.push({ term, self, target, seat, until, left, fixed, bindings, attack: undefined });
  }
  game.changed |= Facet.cards;
}
