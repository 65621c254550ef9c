import { type Chapter, topic } from '../../learn/rules/topic.ts';

export const triggers: Chapter = {
  title: 'Triggers',
  topics: [
    topic('Triggered abilities', {
      '7.6.1':
        'An ability that opens with “When” or “On” goes off by itself, on either player’s turn, and costs no action.',
      '7.6.3': 'Once it has gone off, removing its card does not stop it.',
      '7.6.4': 'A unit that is defeated by the very event it watches for still sees that event.',
      '7.6.7': 'You must carry it out unless it says “you may”.',
    }),
    topic(
      'No responses',
      {
        '7.6.8':
          'You can never play a card in answer to your opponent’s. Even triggers do not cut in: they queue until the action or ability under way is complete, or until an attack reaches one of its two pauses.',
      },
      'respond stack priority interrupt instant react timing',
    ),
    topic(
      'Who orders triggers',
      {
        '7.6.9': 'When several of yours are waiting, take them in any order you like.',
        '7.6.10':
          'If the batch holds triggers of both sides, whoever is active says **who** starts. That player clears all of their own, and then the other does. Nobody ever arranges an opponent’s.',
      },
      'simultaneous same time timing goes first decides',
    ),
    topic(
      'Nested triggers',
      {
        '7.6.11':
          'If resolving one trigger sets off others, the new ones jump the queue. They resolve as soon as it is done, before any that were waiting beside it.',
        '7.6.12':
          'This can go on layer upon layer. Always finish the newest layer first, settling the order afresh within each.',
      },
      'timing order',
    ),
    topic('When Played', {
      '7.6.13':
        'This resolves once the card is paid for and in play. A card that gets there some other way, such as a deployed leader or a rescued unit, was not played.',
      '7.6.13.b': 'It is in one batch with Ambush, Shielded and Support.',
    }),
    topic('When Defeated', {
      '7.6.14':
        'This resolves after the card has left play, and after whatever defeated it has finished. Capturing the unit or returning it to hand does not set it off.',
      '7.6.14.b': 'It belongs to the player who controlled the card last, who need not be its owner.',
    }),
    topic(
      'On Attack and On Defense',
      {
        '7.6.15':
          'Both go off when the attack begins, and resolve before the blows. They are in one batch with Restore and Saboteur, so the active player says which side starts.',
      },
      'defence',
    ),
    topic(
      'When Attack Ends',
      {
        '7.6.16':
          'This goes off as the blows land, even if they defeat its unit, and is in one batch with the When Defeated abilities of the fallen. Raid and other bonuses for the attack are over by then.',
      },
      'completes an attack',
    ),
    topic(
      'Then and after',
      {
        '8.28':
          '“Then” fixes an order and nothing more: do the second part even if the first was impossible. Triggers from the first part wait until the second is done too.',
        '7.6.8.a':
          '“After” is more patient. It lets the play or attack finish, with every trigger that came of it, and only then goes on.',
      },
      'timing',
    ),
    topic(
      'Last known information',
      {
        '8.11':
          'When an ability asks about a card that has left play, the answer is how the card stood at its last moment there, with its upgrades, bonuses and controller.',
      },
      'lki',
    ),
    topic(
      'Using a trigger again',
      {
        '7.6.17':
          'Some cards have you “use” a triggered ability although its moment has not come, or use it a second time. Carry out as much as makes sense, making its choices anew. The event that it normally waits for does not happen.',
      },
      'repeat copy twice',
    ),
  ],
};

export const abilities: Chapter = {
  title: 'Other abilities',
  topics: [
    topic('Resolving an ability', {
      '7.1.5':
        'Work through the text from the start, and make each choice when you reach it. Nothing is targeted beforehand.',
      '7.1.8': 'In an ability that a unit has gained, “this unit” is the one that gained it.',
      '8.14.3': 'Once begun, an ability runs to its end, whatever becomes of its card.',
    }),
    topic(
      'Constant abilities',
      {
        '7.3':
          'Text with no trigger and no cost is simply true while its card is in play, exhausted or not. It covers cards that come later, and a “while” switches on and off as things change.',
      },
      'aura static passive',
    ),
    topic(
      'Plays and attacks within an ability',
      {
        '7.1.6':
          'When a card tells you to play or to attack, follow the usual steps with the changes that it gives. It is all part of the one turn.',
        '7.1.6.b': 'The triggers of such a play wait for the card that ordered it to finish.',
        '7.1.6.c': 'Those of such an attack resolve within the attack, as always.',
        '7.1.7': 'If it orders several, finish each one, triggers included, before choosing the next.',
      },
      'modified action',
    ),
    topic(
      'Lasting effects',
      {
        '7.7.3':
          'An effect “for this phase”, or for any other span, runs its course even if the card that made it is gone.',
        '7.7.3.c': 'Where two contradict each other, the later one holds.',
        '7.7.3.d': 'It touches only the cards that were there when it began.',
      },
      'duration',
    ),
    topic('Delayed effects', {
      '7.7.4':
        'Some text books an effect for later, such as the start of regroup. It happens on time with or without its card, and ahead of any triggers of that moment.',
    }),
    topic(
      'Replacement effects',
      {
        '7.7.5':
          'Text with “would” and “instead” changes an event as it is about to happen, without queueing. The original event never took place, so nothing triggers from it.',
        '7.7.5.e': 'If several could apply, whoever controls the affected card picks their order.',
        '7.7.5.f': 'None applies to what it has itself produced.',
      },
      'prevent',
    ),
    topic(
      'Losing abilities',
      {
        '8.14.1': 'While a unit has lost a keyword, nothing can give it back.',
        '8.14.2':
          'Losing all abilities takes keywords and borrowed abilities too. The power and HP from upgrades stay.',
      },
      'blank silence',
    ),
  ],
};
