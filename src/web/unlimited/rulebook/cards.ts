import { type Chapter, topic } from '../../learn/rules/topic.ts';

export const cards: Chapter = {
  title: 'Cards and tokens',
  topics: [
    topic('Bases', {
      '3.2': 'Your base is your life. It also gives you an aspect icon, as a rule, and some have abilities.',
      '3.2.3': 'Ground and space units can both attack it.',
    }),
    topic(
      'Leaders',
      {
        '3.4': 'A leader starts beside your base. Only the side that is showing has any effect.',
        '3.4.4':
          'To **deploy** it, most often with its Epic Action, turn it over and move it to the arena. It arrives **ready**, even if it was exhausted. The resources that the Epic Action asks for need only be there: none are spent. Deploying is not playing.',
        '3.4.4.a': 'A Pilot leader can deploy as an upgrade on a Vehicle instead.',
        '3.4.5':
          'A defeated leader goes back beside the base, exhausted. Its leader side works again, but its Epic Action does not come back.',
        '3.4.6':
          'Anything that would capture a leader unit, steal it, or send it to a hand or deck defeats it instead.',
      },
      'flip dies killed',
    ),
    topic('Units', {
      '3.5':
        'A unit comes into play exhausted, so it cannot attack in the round that you play it. It stays in its arena, fighting with its power, until its HP runs out or an ability removes it.',
      '3.5.6':
        'One that turns into an upgrade sheds its damage and its own upgrades, and stops being a unit for as long as it is attached.',
      '8.36': 'Moving to the other arena changes nothing else about it.',
    }),
    topic('Events', {
      '3.3':
        'An event does its work once and is never in play. It is already in your discard pile while you carry it out.',
      '3.3.6': 'Whatever it triggers waits until you have carried out all of it.',
    }),
    topic(
      'Upgrades',
      {
        '3.6': 'An upgrade needs a unit to go on, yours or theirs, and a unit can wear any number.',
        '3.6.3': 'A limit such as “attach to a Jedi” is checked as it goes on, and never again.',
        '3.6.5':
          'On an enemy unit it is still your upgrade, but any ability that the unit gains from it is your opponent’s to use.',
        '3.6.7': 'Its two numbers add to the unit’s power and HP.',
        '3.6.11': 'When the unit leaves play, in whatever way, the upgrade is defeated in the same instant.',
      },
      'attach equipment',
    ),
    topic('Tokens', {
      '3.7':
        'A token unit or upgrade behaves like any other, at a cost of 0. The units are Battle Droid and TIE Fighter (1/1), Clone Trooper, X-Wing and Mandalorian (2/2), Spy (0/2) and Beast (3/3).',
      '3.7.2': 'Tokens are created, which is not playing: “when you play” abilities ignore them.',
      '3.7.3': 'A token that leaves play is gone. It never reaches a hand or a discard pile.',
      '3.7.5': '**Experience** gives +1/+1. **Weakness** gives −1/−1, and can defeat a unit without damaging it.',
      '3.7.15': '**Advantage** gives +1/+0, and is spent when its unit next finishes attacking or defending.',
    }),
    topic(
      'Shields',
      {
        '3.7.6':
          'The next time the unit would take damage, of any size and from any source, it takes none and loses a Shield. You cannot choose to save it.',
        '3.7.6.a': 'One hit breaks one Shield, however many there are.',
      },
      'token prevent',
    ),
    topic('The Force', {
      '8.37': '“The Force is with you” gives you the Force token. You cannot hold two.',
      '8.37.4': 'To “use the Force” is to give the token up. That is always your choice.',
    }),
    topic(
      'Credits',
      {
        '3.7.13':
          'Whenever you pay resources, you may spend Credit tokens for 1 each. A spent Credit is gone for good.',
        '4.5.4': 'Credits are not counted as resources, so they do not bring a leader out sooner.',
      },
      'token',
    ),
    topic(
      'Unique cards',
      {
        '8.29':
          'A card with the diamond is unique. Its name and subtitle together say which card it is, and each player may have one in play.',
        '8.29.3':
          'You may play a second, but must at once defeat one of the two. The new one’s When Played and the lost one’s When Defeated both still happen.',
      },
      'uniqueness legend duplicate copy',
    ),
    topic(
      'Owner and controller',
      {
        '1.5.2':
          'You **own** the cards that you brought, and **control** those on your side. “You” on a card means its controller, and cards that leave play go to their owner.',
        '1.5.2.f': 'A token upgrade always belongs to the side of the unit that wears it.',
        '1.5.3': '“Friendly” and “enemy” go by control.',
        '8.27':
          'When you **take control** of a unit, it comes as it is: damaged or not, ready or not, upgrades and all. Its When Defeated is then yours.',
      },
      'steal',
    ),
    topic(
      'Leaving play and coming back',
      {
        '8.12':
          'A card leaves play when it is defeated, captured, made a resource, or sent to a hand or deck. Only the first is a defeat.',
        '8.5.4':
          'If it returns, the game treats it as a card it has never seen: old damage, bonuses and limits are forgotten.',
        '8.24': 'A card that is **returned** to hand goes to its owner’s.',
      },
      'bounce new copy',
    ),
    topic('Capture', {
      '8.33':
        'A captured unit is put face down under its **guard**. It is out of play, and loses its damage and upgrades, but it was not defeated.',
      '8.33.3':
        'A **rescued** unit comes back to its owner exhausted. Nobody played it, so When Played, Ambush and Shielded stay quiet.',
      '8.33.4': 'The moment a guard leaves play, its captives are rescued.',
    }),
  ],
};
