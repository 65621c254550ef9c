import { z } from 'zod';
import { InputError } from '../../core/input-error.ts';
import { check } from '../../protocol/requests.ts';
import { listByPlan, startBotTuning } from '../../sim/lab/bot-sideboarding.ts';
import type { GameKind } from '../../table/games.ts';
import { copiesOf, type DeckList } from '../../unlimited/decks/deck-list.ts';
import { FORMAT_IDS, FORMATS } from '../../unlimited/decks/formats.ts';
import { problemsOf } from '../../unlimited/decks/legality.ts';
import { deckFor, loadDeck } from '../../unlimited/decks/to-deck.ts';
import { gameFormatOf, labelOf, seatsAt, settled, type Variant } from '../../unlimited/decks/variants.ts';
import type { OnlineGame } from './online-game.ts';

const schema = z.strictObject({ format: z.enum(FORMAT_IDS), seats: z.literal([2, 3, 4]).optional() });

/** Only these can be broken by moving cards. A suspension that begins in the middle of a match does not end it. */
const SIDEBOARDING_RULES = ['size', 'sideboard', 'type'];

const cardsOf = ({ leaders, base, main, sideboard }: DeckList): string =>
  [...leaders, base, ...copiesOf([...main, ...sideboard]).sort()].join();

/** A player sends a deck as text, in any form that a deck file may have. */
export const unlimitedOnline = (game: GameKind): OnlineGame<Variant, DeckList> => ({
  game,
  readVariant(json) {
    const variant = settled(check(schema, json, 'The format'));
    return { variant, seats: seatsAt(variant), label: labelOf(variant) };
  },
  readDeck(variant, json, before) {
    const { format } = variant;
    if (typeof json !== 'string') throw new InputError('Choose a deck first.');
    const { deck, list } = loadDeck(json, { brief: true, leaders: FORMATS[format].leaders });
    if (before && cardsOf(before) !== cardsOf(list)) {
      throw new InputError('Between games, cards may only move between your deck and your sideboard.');
    }
    const breaches = problemsOf(list, format).filter(({ rule }) => !before || SIDEBOARDING_RULES.includes(rule));
    if (breaches.length > 0) throw new InputError(breaches.map(({ message }) => message).join('\n'));
    // The engine names any card that it cannot play. Learning that now keeps the name from the opponent.
    game.rules.start(game.readSetup({ format: gameFormatOf(variant), decks: new Array(seatsAt(variant)).fill(deck) }));
    return list;
  },
  setup: (variant, lists, first) => ({
    format: gameFormatOf(variant),
    decks: lists.map((list) => deckFor(list, 'either')),
    first,
  }),
  botSideboarding: { start: startBotTuning, deckBy: listByPlan },
});
