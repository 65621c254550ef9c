/** Terms that only one card of this set needs. */
import { type Card, costOf } from '../../rules/card.ts';
import * as flow from '../../rules/card-flow.ts';
import { topOfDeck } from '../../rules/deck-cards.ts';
import { askYesNo } from '../../rules/questions.ts';
import { affected } from '../../rules/scope.ts';
import { sum } from '../../terms/amounts.ts';
import { effect } from '../../terms/effect.ts';
import { term } from '../../terms/tree.ts';

export const revealUntilYouStop = term(
  'revealUntilYouStop',
  effect({
    about: { noun: 'card', plural: true },
    say(voice) {
      voice.deck = 'your deck';
      return 'reveal cards from the top of your deck one at a time, until you stop or have revealed 7';
    },
    act(scope) {
      const shown: Card[] = [];
      for (const next of topOfDeck(scope.game, scope.seat, 7)) {
        if (shown.length > 0 && !askYesNo(scope, `the combined cost is ${sum(shown, costOf)}. Reveal another card?`, 0))
          break;
        flow.reveal(scope.game, [next]);
        shown.push(next);
      }
      return affected(shown);
    },
  }),
);
