/** A card's text in few words, for a card too small for sentences. The large view has the whole. */
import { capitalized, type Text } from '../../core/text.ts';

const SHORTER: readonly [RegExp, string][] = [
  [/\.$|you may |when acquired: | this turn| for free| in play\b| of yours/gi, ''],
  [/discard up to (\d) cards, then for each: draw a card/i, 'redraw up to $1'],
  [/, then for each:/, ', each:'],
  [/draw a card for each (.+) card you have played/i, 'draw 1 per $1'],
  [/for each card scrapped.*/, 'per card scrapped'],
  [/whenever you play a/, 'per'],
  [/on each of your turns/, 'each turn'],
  [/an opponent discards a card/gi, 'foe discards'],
  [/a player of your choice discards a card/i, 'a player discards'],
  [/(draw|discard) a card/gi, '$1 1'],
  [/(\d|any number) (of )?cards/gi, '$1'],
  [/scrap a Machine Cult, .+? card/i, 'scrap 1 Cult/Empire/Federation'],
  [/scrap a card/gi, 'scrap 1'],
  [/from your hand or discard pile/g, 'from hand/discard'],
  [/from your hand, discard pile or the trade row/, 'anywhere'],
  [/from (your|the trade) (hand|discard|row)( pile)?/g, 'from $2'],
  [/costing (\d) or less/, '≤$1'],
  [/acquire it into your hand if you have played a card of its faction/i, 'bought to hand with an ally'],
  [/the next (.+) you acquire (goes|may go)/i, 'next $1'],
  [/acquire an? /i, 'free '],
  [/(and put it )?on top of your deck/, 'to deck top'],
  [/(and put it )?into your hand/, 'to hand'],
  [/ship or base/, 'card'],
  [/if you have (\d) or more bases,/i, 'with $1+ bases:'],
  [/if an opponent has (\d) or more bases,/i, 'against $1+ bases:'],
  [/if an opponent has a base,/i, 'against a base:'],
  [/\. If you do,/, ':'],
  [/gain an? (.+) ally/i, '$1 ally'],
  [/(Machine|Star|Trade) (Cult|Empire|Federation)/g, '$2'],
  [/copy another ship.*/i, 'copy a ship'],
  [/copy any base.*/i, 'copy a base'],
  [/counts as an ally for every faction/i, 'ally of all'],
  [/as you play it, choose a faction for it/i, 'choose its faction'],
  [/at the end of the turn, this card goes to your discard pile/i, 'it returns'],
  [/attacks on your authority deal/i, 'you take'],
  [/return a base to its owner's hand/i, 'return a base to hand'],
  [/gain combat equal to its cost/i, 'its cost as combat'],
];

export const brief = (text: Text): Text =>
  capitalized(SHORTER.reduce((short, [long, few]) => short.replace(long, few), text)).replace(/\. [a-z]/g, (start) =>
    start.toUpperCase(),
  );
