import { type Chapter, topic } from '../../learn/rules/topic.ts';

export const keywords: Chapter = {
  title: 'Keywords',
  topics: [
    topic(
      'Having a keyword twice',
      {
        '7.5.4':
          'Numbers add: Raid 1 and Raid 2 make Raid 3. Two Bounties, or two Smuggle costs, stay separate. A second Sentinel, Grit or the like adds nothing.',
        '7.5.1':
          'Ambush, Restore and Bounty have the timing of When Played, On Attack and When Defeated, but a card that names those kinds of ability does not mean them.',
      },
      'stacking keywords',
    ),
    topic('Ambush', {
      '7.5.5':
        'When you play, deploy or create this unit, it may go straight into an attack on an enemy unit. It does so while exhausted, and cannot pick the base.',
      '7.5.5.d':
        'You order it with the unit’s other arrival abilities. Those that you put later wait until the attack is completely over.',
    }),
    topic('Bounty', {
      '7.5.13':
        'When this unit is defeated or captured, the **other** player may collect the reward, no matter who was to blame. “You” in the reward is that player.',
      '7.5.13.b': 'Several Bounties on one unit are collected one by one.',
    }),
    topic('Coordinate', {
      '7.5.15':
        'The text after the dash is on for as long as you have at least three units. Count both arenas, with tokens, a deployed leader and this unit itself.',
    }),
    topic(
      'Exploit',
      {
        '7.5.16':
          'While working out this card’s cost you may defeat your own units, as many as the number allows, and pay 2 less for each.',
        '7.5.16.d': 'Their When Defeated abilities resolve once the card is played, in one batch with its When Played.',
      },
      'sacrifice',
    ),
    topic('Fortify', {
      '7.5.21':
        'This upgrade goes on your own base, so you need no unit to play it. Cards that defeat an upgrade can reach it there.',
    }),
    topic('Grit', {
      '7.5.6': 'Every point of damage on this unit is a point of power.',
      '7.5.6.c': 'The blows of an attack land together, so the damage that it takes in one helps only afterwards.',
    }),
    topic('Hidden', {
      '7.5.18':
        'Nothing can attack this unit for the rest of the phase in which you played, deployed or created it. Events and abilities are not put off.',
      '7.5.18.b': 'If it also has Sentinel, it can be attacked after all.',
    }),
    topic(
      'Overwhelm',
      {
        '7.5.7':
          'When this unit attacks a unit and deals more than enough to defeat it, the remainder hits that player’s base. It is no help in defence.',
        '7.5.7.e': 'A Shield swallows the whole blow, leaving nothing for the base.',
        '7.5.7.f': 'If the defender is gone before the blow lands, the base gets all of it.',
      },
      'trample excess',
    ),
    topic('Piloting', {
      '7.5.17':
        'There are two ways to play this card: as a unit, or for its Piloting cost as an upgrade on one of your Vehicles that lacks a Pilot. As an upgrade it adds its second pair of numbers.',
      '7.5.17.c': 'An ability that plays “a unit” or “an upgrade” decides the way for you.',
      '7.5.17.d': 'In your hand, deck or discard pile it is a unit.',
    }),
    topic('Plot', {
      '7.5.19':
        'If this card is among your resources as your leader deploys, you may play it then and there, at its usual cost. Your deck’s top card fills the gap, exhausted.',
      '7.5.19.d': 'You can do so with several, but not with one that has only just filled a gap.',
    }),
    topic('Raid', {
      '7.5.8': 'This unit has that much extra power during its own attacks, and none when it is attacked.',
    }),
    topic(
      'Restore',
      {
        '7.5.9':
          'Whenever this unit attacks anything, your base heals that much. It happens with the On Attack abilities, before the blows.',
      },
      'heal',
    ),
    topic('Saboteur', {
      '7.5.10':
        'Sentinels do not limit this unit’s choice of target. When it attacks a unit, all the Shields on that unit are defeated before the blows.',
    }),
    topic(
      'Sentinel',
      {
        '7.5.11':
          'Enemy units in the same arena can attack neither your base nor your units without Sentinel. The other arena is not guarded, and abilities go where they like.',
        '7.5.11.d': 'No effect can make a Sentinel safe from attack.',
      },
      'taunt block',
    ),
    topic('Shielded', {
      '7.5.12':
        'When you play, deploy or create this unit, it gets a Shield token. That is a trigger, so you order it with the unit’s other arrival abilities.',
    }),
    topic('Smuggle', {
      '7.5.14':
        'Being a resource does not strand this card: spend a turn to play it from there. Its price is then the one in brackets, with an aspect penalty worked out from the icons there.',
      '7.5.14.e': 'The card can be one of the resources that pay for it.',
      '7.5.14.g': 'Your deck’s top card fills the gap, exhausted, so you have as many resources as before.',
    }),
    topic('Support', {
      '7.5.20':
        'When you play, deploy or create this unit, a different ready unit of yours may attack. For that attack it borrows this unit’s abilities, except Support itself. Power and HP are not borrowed.',
    }),
  ],
};
