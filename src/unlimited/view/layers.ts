/** The triggered abilities that are resolving or waiting, as far as a viewer may know of them. */
import type { Text } from '../../core/text.ts';
import { saidBy } from '../card-text.ts';
import { type Card, idOf } from '../rules/card.ts';
import { keywordNames } from '../rules/keywords.ts';
import type { Game } from '../rules/state.ts';
import type { Waiting } from '../rules/triggers.ts';
import type { TriggerView } from './shapes.ts';

const headingOf = ({ ability, self }: Waiting): Text =>
  keywordNames(ability.keyword ?? 0)[0] ?? saidBy(self, ability.heading);

/** Newest first, which is the order in which they will be resolved. */
export function layersOf(game: Game, sees: (card: Card) => boolean): TriggerView[][] {
  if (game.result || (!game.layers?.length && game.waiting.length === 0)) return [];
  // That an ability was triggered by a hidden card could tell what the card is.
  const isOpen = ({ self, event }: Waiting): boolean => sees(self) && (!event || sees(event.card));
  return [...(game.layers ?? []), { waiting: game.waiting, resolving: undefined }]
    .map(({ waiting, resolving }) =>
      waiting
        .filter(isOpen)
        .sort((a, b) => Number(b === resolving) - Number(a === resolving))
        .map((each) => ({
          id: idOf(each.self),
          seat: each.seat,
          text: saidBy(each.self, each.ability),
          heading: headingOf(each),
          resolving: each === resolving,
        })),
    )
    .filter((layer) => layer.length > 0)
    .reverse();
}
