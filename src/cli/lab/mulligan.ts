/** What `stardeck mulligan` does. */
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';
import {
  type ChoiceResult,
  choiceResults,
  choiceText,
  dealHand,
  handInquiry,
  handWith,
  startHandTest,
  verdictOnHand,
} from '../../sim/lab/mulligan.ts';
import { intervalText, rateText } from '../../sim/rate.ts';
import { cardByCode, cardsByName, nameOf } from '../../unlimited/decks/lookup.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { namedDeck } from '../sim/named-deck.ts';
import { columns } from '../sim/report-text.ts';
import type { MulliganFlags } from './commands.ts';
import { inquire, termsOf } from './inquire.ts';

/** A title is enough where the deck has one card of it. */
function cardIn(deck: Deck, written: string): string {
  const named = [cardByCode(written) ?? cardsByName(written)].flat().map(({ id }) => id);
  const found = named.filter((id) => deck.cards.includes(id));
  const [id, another] = found;
  if (!id) throw new InputError(`--hand: The deck has no card "${written}". Put semicolons between the names.`);
  if (another) throw new InputError(`--hand: "${written}" could be ${listed(found.map(nameOf), 'or')}.`);
  return id;
}

function choicesText(cards: readonly string[], choices: readonly ChoiceResult[]): string {
  const rows = choices.map((choice) => [
    choiceText(choice),
    ...[rateText(choice), intervalText(choice), choice.behind.high < 0 ? 'clearly worse' : ''],
  ]);
  const hand = ['The hand:', ...cards.map((id) => `  ${nameOf(id)}`)].join('\n');
  if (choices.length === 0) return hand;
  return [hand, columns([['', 'Rate', '95% interval', ''], ...rows]), verdictOnHand(choices)].join('\n\n');
}

export async function rateHand(source: string, opponent: string, flags: MulliganFlags): Promise<void> {
  const terms = termsOf(flags);
  const { deck } = await namedDeck(source);
  const dealt = dealHand(deck, (await namedDeck(opponent)).deck, !flags.draw, terms.seed);
  const names = flags.hand?.split(';').flatMap((name) => name.trim() || []);
  const hand = names
    ? handWith(
        dealt,
        names.map((name) => cardIn(deck, name)),
      )
    : dealt;
  await inquire(handInquiry, startHandTest(hand, terms), flags, {
    json: (test) => ({ hand: hand.cards, initiative: hand.hasInitiative, choices: choiceResults(test) }),
    text: ({ choices }) => choicesText(hand.cards, choices),
  });
}
