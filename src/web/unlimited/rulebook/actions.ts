import { type Chapter, topic } from '../../learn/rules/topic.ts';

export const actions: Chapter = {
  title: 'Playing and attacking',
  topics: [
    topic(
      'Resources',
      {
        '1.7.1':
          'Any card can be laid face down as a resource. From then on its text is ignored, unless it has Smuggle or Plot.',
        '1.7.2': 'To pay 3, exhaust three ready resources. They are not used up: regroup gives them back.',
        '1.7.4': 'It never matters which ones you exhausted, only how many.',
        '1.7.7': 'One that an ability gives you comes exhausted, unless the ability says otherwise.',
      },
      'mana pay ramp',
    ),
    topic(
      'The aspect penalty',
      {
        '1.5.6':
          'There are six aspects: Vigilance, Command, Aggression, Cunning, Heroism and Villainy. Your leader and base show the icons that you have.',
        '8.1':
          'Compare a card’s icons with yours as you play it, and pay **2 more for each** that you lack. To match a doubled icon you need it twice. Your icons serve again for every card.',
      },
      'off-aspect colour color cost',
    ),
    topic('Playing a card', {
      '6.2':
        'Show the card, make sure nothing forbids it, work out its cost, and pay. If you cannot pay it all, it is as though you had never begun.',
      '6.2.5':
        'A unit goes to its arena exhausted, an upgrade goes on a unit, and an event goes to your discard pile and takes effect from there.',
      '6.2.0.c': 'You may play a card even when its text has nothing to work on.',
      '6.2.0.f': 'Only then do the abilities that the play triggered resolve, all as one batch.',
    }),
    topic(
      'Working out a cost',
      {
        '6.2.3':
          'Begin with the printed cost, or the Smuggle or Piloting cost that you use in its place. Add the aspect penalty and other surcharges, then take off discounts, stopping at 0.',
        '1.8.5': '“For free” waives every resource, the aspect penalty included. Costs of other kinds remain.',
        '6.2.0.e': 'An ability that lets you play a card does not pay for it, unless it says so.',
        '1.8.6': 'When a card looks at another’s cost, it reads the printed number.',
      },
      'discount reduce price',
    ),
    topic(
      'Attacking',
      {
        '6.3':
          'One ready unit attacks one target: the enemy base, or an enemy unit in its own arena. The defending player cannot block.',
        '6.3.2': 'A Sentinel in that arena narrows the choice, and so can a card that says “can’t”.',
        '6.3.3':
          'The attacker exhausts, and bonuses such as Raid begin. On Attack and On Defense abilities resolve now, before any blow is struck.',
        '6.3.4':
          'The two units then hurt each other **at the same moment**, each by its power. An exhausted defender hits back just as hard; a base never does.',
        '6.3.4.b': 'If the attacker has gone by then, no blows are struck.',
        '6.3.4.c': 'The same goes if the defender has gone, apart from Overwhelm. You get no second choice of target.',
        '6.3.5':
          'The fallen are defeated and bonuses for the attack end. When Defeated and When Attack Ends abilities come last.',
        '6.3.5.c': 'A unit that deals its damage first takes none back if that damage defeats its foe.',
      },
      'combat defend fight first strike ground space',
    ),
    topic(
      'Action abilities',
      {
        '6.4': 'An ability marked **Action** takes your turn. Pay all that is in its brackets, then do what follows.',
        '6.4.0.c':
          'It has to change something, but paying counts. So you can exhaust a leader for no effect, to wait a turn without passing.',
        '7.2.4': 'An **Epic Action** can be used once in the whole game, even if its card leaves play and returns.',
      },
      'soft pass activate',
    ),
    topic(
      'Damage and healing',
      {
        '1.9.4': 'Damage piles up from round to round until it is healed or the card leaves play.',
        '1.9.6': 'A unit is defeated as soon as its damage **reaches** its HP.',
        '1.9.3': 'You cannot heal more damage than is there, and healing nothing does not count as healing.',
        '1.9.8': 'When one ability damages several units, they are all hit together.',
        '1.9.9': 'Damage that is prevented sets nothing off.',
        '1.9.10': 'Only the blows that end an attack are **combat damage**. Damage from an On Attack ability is not.',
        '1.9.11': '**Excess damage** is whatever was not needed to defeat the unit.',
        '1.9.13': 'Nothing stops **unpreventable** damage, not even a Shield.',
      },
      'dies killed destroyed defeated',
    ),
    topic(
      'Power and HP',
      {
        '8.15':
          'Take the printed number and apply every bonus and penalty together. Only the total is kept from going below 0.',
        '1.10.2':
          'If an effect replaces the printed number, bonuses go on top of the new one. Of two such effects, the later counts.',
        '1.11.6':
          '**Remaining HP** is HP less damage. Losing an upgrade or a bonus can bring it to 0, and that defeats the unit too.',
      },
      'stats modifiers health buff',
    ),
    topic('Indirect damage', {
      '8.35': 'You name a player, and it is that player who shares the damage out over their own base and units.',
      '8.35.2': 'It cannot be prevented, so Shields neither stop it nor break.',
      '8.35.3': 'They cannot waste it by giving a unit more than it has HP left.',
    }),
  ],
};
