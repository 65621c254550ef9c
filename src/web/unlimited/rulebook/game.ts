import { type Chapter, topic } from '../../learn/rules/topic.ts';

export const game: Chapter = {
  title: 'The game',
  topics: [
    topic(
      'Winning and losing',
      {
        '5.6.1':
          'Destroy the other base and you have won. Play stops there and then, whatever was still waiting to happen.',
        '5.6.3': 'If one blow finishes both bases, nobody wins.',
        '5.6.4': 'You can give up whenever you like.',
      },
      'draw tie concede surrender victory end goal both bases destroyed',
    ),
    topic(
      'Setting up',
      {
        '5.2.1': 'Lay out your base and your leader, shuffle, and take six cards.',
        '5.2.1.c': 'Chance picks a player, and that player says who begins with the initiative.',
        '5.2.1.e':
          'Dislike your hand? You get one **mulligan**: all six go back, and you must keep the next six. Whoever has the initiative decides first.',
        '5.2.1.f': 'Two cards of your hand become your first resources, ready to spend in round 1.',
      },
      'setup opening hand size who starts the game goes first player redraw',
    ),
    topic(
      'Rounds and turns',
      {
        '5.3':
          'Every round has two phases: first actions, then regroup. Something that lasts “this phase” is over before the other phase starts.',
        '5.4.1':
          'The player with the initiative opens. From there you swap back and forth, and a turn is a single action with everything it sets off.',
        '1.15.1':
          'A turn buys one thing: a card played, an attack, an ability marked Action, the initiative, or a pass.',
        '1.4.3':
          'You are the **active player** for the whole of your action, even while your opponent is making a choice in it.',
        '1.4.5': 'Between actions, and all through regroup, that title goes with the initiative.',
      },
      'action phase order',
    ),
    topic('Passing', {
      '1.15.6': 'A pass skips one turn, no more. Should your opponent act, you are free to act again.',
      '1.15.6.d': 'Two passes running, one from each player, close the action phase. The round then ends with regroup.',
    }),
    topic(
      'The initiative',
      {
        '1.15.5':
          'Spend your turn taking the initiative and you will open the next round. Only one player can do so in a round, and it may be the one who holds it already.',
        '1.15.5.b':
          'The price is the rest of this phase: all your remaining turns are passes, while your opponent goes on as long as they like. Your triggered abilities keep working.',
        '1.15.5.c': 'If your opponent has just passed, taking it closes the phase.',
        '1.15.5.d': 'Left untaken, it stays where it was.',
        '1.12.2': 'A card that asks whether you “have the initiative” asks only who holds the counter now.',
      },
      'claim',
    ),
    topic(
      'Regroup',
      {
        '5.5': 'After the action phase, both players prepare the next round together.',
        '5.5.1.a': 'First comes anything timed for the start of regroup.',
        '5.5.1.b': 'Both take two cards.',
        '5.5.1.c': 'Both may turn one card in hand into a resource. Nothing forces you to.',
        '5.5.1.d': 'Units, leaders and resources all become ready.',
        '5.5.1.e': 'Last, whatever was “for this round” wears off. Damage does not.',
      },
      'draw cards each turn ready end of round resource every round',
    ),
    topic(
      'An empty deck',
      {
        '8.6.1':
          'Running out of cards hurts but does not end the game: your base takes 3 for every card that you should draw and cannot. The discard pile is never shuffled back.',
        '8.6.2': 'Only drawing hurts. Searching an empty deck, or discarding from it, is harmless.',
      },
      'fatigue mill deck out',
    ),
    topic(
      'Ready and exhausted',
      {
        '1.5.4':
          'Using a card exhausts it, and regroup readies it. Units and resources arrive exhausted, which is the only reason a new unit must wait: ready it somehow and it can attack at once.',
        '1.5.4.d':
          'Being exhausted stops a card from attacking and from paying a cost that exhausts it. It still hits back, and its other abilities still work.',
        '1.5.4.e':
          'You may pick a ready card to ready, or an exhausted one to exhaust. Nothing changes, so an “if you do” after it fails.',
      },
      'tapped untap summoning sickness',
    ),
    topic(
      'Zones',
      {
        '4.2': 'Your **base zone** has your base, your leader until it deploys, and your Force token.',
        '4.3': 'The **ground arena** is shared by both players’ ground units.',
        '4.4': 'The **space arena** is its twin. Units fight within their own arena, but both arenas reach the bases.',
        '4.5': 'Your **resources** lie face down. You may look at them; your opponent may not.',
        '4.7': 'Your **hand** can hold any number of cards.',
        '4.8': 'Anyone may read a **discard pile**, and its order means nothing.',
        '4.9.2':
          'Cards in a hand, deck or discard pile are out of play. Text reaches them, or works from there, only by saying so.',
      },
      'ground space arenas hand size limit',
    ),
    topic(
      'Open and hidden information',
      {
        '1.17.1':
          'Both players may know whatever is face up, how many cards each pile has, both sides of the leaders, and which cards are captured.',
        '1.17.4':
          'Nobody can make you prove what you hide. Told to pick from your hand or deck a card of some kind, you may act as though you had none.',
      },
      'fail to find secret see look discard pile',
    ),
    topic(
      'When rules disagree',
      {
        '1.3.1': 'What a card says wins over the rulebook.',
        '1.3.2': 'If part of an ability is impossible, leave that part out and do the remainder.',
        '1.3.3': '“Can’t” wins over both “must” and “may”.',
        '8.3.3': 'Sentinel and unpreventable damage are the two things that get past a “can’t”.',
        '1.6.3': 'Without the words “you may”, you have no choice about using an ability.',
      },
      'golden rules cannot mandatory',
    ),
    topic(
      'What is checked at once',
      {
        '1.16.5':
          'Four things never wait, not even for an ability to finish. In order: a fallen base loses the game; a second copy of a unique card goes; captives whose guard has left come back; units with no HP left are defeated. The abilities that these set off do wait.',
      },
      'game state maintenance state-based',
    ),
  ],
};

export const formats: Chapter = {
  title: 'Decks and formats',
  topics: [
    topic(
      'Building a deck',
      {
        '9.2.2':
          'Take a leader, a base, and 50 or more units, events and upgrades, with three of any one card at most. A sideboard has up to ten. A few cards change these numbers.',
        '9.2.2.d':
          '**Premier** uses the sets of the two latest rotation symbols, and **Eternal** uses all sets. Each suspends its own cards; the deck builder knows which.',
        '1.2.4': 'Any aspect may go in any deck. The aspect penalty is the only deterrent.',
      },
      'constructed legal banned copies of a card run include minimum deck size',
    ),
    topic('Trilogy', {
      '9.3.2':
        'Bring three decks. They cannot repeat a leader or a base, and the limit of three copies covers them all together.',
      '9.3.3':
        'Each player bans one of the other’s decks, and must then win once with each of their own remaining two.',
    }),
    topic(
      'Sealed and draft',
      {
        '10.2': 'In **sealed** you build from six packs: 30 cards or more, with no limit on copies.',
        '10.3':
          'In **draft** the table shares out three packs a player, leaders first, one pick at a time. Decks are as in sealed.',
      },
      'limited booster',
    ),
    topic(
      'More than two players',
      {
        '11.2':
          'Turns go to the left, the two arenas are shared by all, and anyone can be attacked. The phase closes once everybody has passed in a row.',
        '11.3': 'A player whose base falls is out, and takes their cards along. Nothing triggers as those leave.',
        '11.3.1':
          'What they had taken from others goes to its owner’s discard pile, and their captives come back. Whoever concedes or runs out of time leaves in the same way.',
        '11.3.3': 'Lasting and delayed effects that they started run their course.',
        '11.3.4': 'If they had the initiative, it can be taken again.',
        '11.4.2':
          'Where a card says “an opponent”, you pick one. “If an opponent has …” must be true of one of them alone: opponents are never added up.',
        '11.4.3':
          'What hits several players hits them together. When several have triggers waiting, the active player says who goes next, one at a time.',
        '11.4.4': 'A Sentinel shelters its own side and nobody else’s.',
        '11.4.5':
          'The defending player is whoever controls what is attacked, and only their base takes Overwhelm damage.',
      },
      'multiplayer eliminated three four players',
    ),
    topic(
      'Twin Suns',
      {
        '12.2': 'A deck is two leaders, a base, and 80 or more cards that are all different.',
        '12.3':
          'You cannot pair a Heroism leader with a Villainy one. Both give you their icons, and each deploys by itself.',
        '12.5':
          'Two more counters can be taken like the initiative, one a player each round. **Blast** hits each enemy base for 1. **Plan** draws you a card, after which you put one under your deck.',
        '12.5.4': 'Having last round’s initiative does not stop you taking a counter in this one.',
        '12.6.1':
          'While there is a counter that you could take, you cannot simply pass. With four players, the one left without a counter acts alone until they pass.',
        '12.6.2': 'Knocking a player out heals your base by 5. Nobody heals when a player brings down their own base.',
        '12.7':
          'Once anyone is knocked out, that phase is the last. It is played to its end, and the base with the most HP left wins. At this table, a player who concedes starts no last phase.',
        '12.7.3': 'Players who tie for the most HP share the win.',
      },
      'multiplayer two leaders blast plan counter last phase tie',
    ),
  ],
};
