import { type Chapter, topic } from '../../learn/rules/topic.ts';

export const vocabulary: Chapter = {
  title: 'Words on cards',
  topics: [
    topic(
      'You may, and if you do',
      {
        '8.32': 'You can turn down a “you may”, but you cannot take half of it.',
        '8.32.3': 'Turning down an ability that works once a round does not use it up.',
        '8.9': '“If you do” needs the part before it to have been done completely.',
        '8.9.2': 'A replaced event counts as done, so damage that only broke a Shield is enough.',
      },
      'optional',
    ),
    topic(
      'Choosing',
      {
        '8.4':
          '“A unit” is any unit in play, yours included. If yours is the only one that fits a harmful ability, it has to be yours.',
        '8.4.4': 'From a list of options, pick one and carry it out before picking a different one.',
        '8.4.5': 'Damage “divided as you choose” must all be handed out, and is dealt together.',
        '8.30': '“Up to” includes none.',
        '8.18': '“Another” rules out the card itself, or the one already chosen.',
      },
      'target',
    ),
    topic(
      'Counting',
      {
        '8.34':
          'With “for each”, decide everything first and apply it together. Damage counted up this way is a single hit.',
        '8.8': '“The first” in a phase or round is counted from its beginning, even if the card that asks came later.',
        '1.18': 'You defeated a unit if your unit’s damage or your ability did it.',
      },
      'responsible',
    ),
    topic('Searching, looking and revealing', {
      '8.26': 'You search in private, and may always come up empty.',
      '8.26.2':
        'What is left of a search of the top cards goes under the deck, shuffled. After searching a whole deck, shuffle it.',
      '8.13': 'Cards that you **look at** are seen by you alone, and stay as they lay.',
      '8.25': '**Revealed** cards are seen by everyone until the ability is over.',
    }),
    topic(
      'Discarding',
      {
        '1.14.2': 'You pick your own discards, unless the card lets your opponent look and pick.',
        '1.14.3': 'To discard from a deck, take its top card.',
      },
      'mill',
    ),
    topic('Disclose', {
      '8.38':
        'Show cards from your hand that have, between them, all the icons asked for. You keep the cards. If you cannot show every icon, you show nothing and get nothing.',
    }),
    topic('Naming a card', {
      '8.17': 'Say a title without its subtitle. It covers every card with exactly that title.',
    }),
  ],
};
