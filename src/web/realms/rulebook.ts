import { type Rulebook, topic } from '../learn/rules/topic.ts';

export const realmsRules: Rulebook = {
  note: 'An unofficial account in our own words. “Here” marks how Stardeck plays a point that the published rules leave open.',
  chapters: [
    {
      title: 'The game',
      topics: [
        topic(
          'Authority',
          [
            'Authority is your life. You begin with 50, can gain any amount more, and are out when it falls to 0. The last player left wins.',
          ],
          'influence health life winning losing goal',
        ),
        topic(
          'Setting up',
          [
            'Everyone’s deck is the same ten ships: eight Scouts for trade and two Vipers for combat. Five cards of the trade deck are laid out for sale, next to the Explorers.',
            'Going first is paid for with a short hand: three cards, where the other player has five.',
          ],
          'setup opening who starts goes first player',
        ),
        topic(
          'Your turn',
          [
            'Play cards, use abilities, buy and attack, as often as you can and in whatever order suits you. Playing a card is free.',
            'Cards fill two pools, **trade** and **combat**, which you may spend a bit at a time.',
            'You do not have to play all your cards, but there is seldom a reason to hold one back.',
          ],
          'main phase',
        ),
        topic(
          'Ending your turn',
          [
            'Both pools empty: nothing can be saved. Your ships and any unplayed cards are discarded, your bases stay, and you draw a new hand of five.',
          ],
          'discard phase draw phase keep carry over unspent trade combat next turn hand size limit',
        ),
        topic(
          'Reshuffling',
          [
            'Your discard pile is shuffled into a new deck at the moment you need a card and have none to draw, and no sooner. That is how purchases reach your hand.',
            'With no discard pile either, you just draw fewer cards.',
          ],
          'empty deck runs out of cards',
        ),
        topic(
          'Buying',
          [
            'Spend trade equal to a card’s cost to take it from the trade row. It goes to your **discard pile**, so it does nothing yet.',
            'A new card fills the gap straight away, and you may buy that too.',
            'If the trade deck runs out, the gaps stay empty and the game goes on.',
            'An ability that acquires a card for free works alike, without the payment. One that sends your next purchase somewhere better must be used before you buy, and ends with the turn.',
          ],
          'acquire trade row market purchase bought',
        ),
        topic(
          'Explorers',
          [
            'An Explorer is always on sale for 2 while the pile lasts. A scrapped one goes back on the pile. They are not in the trade row, so nothing that scraps from the row can take one.',
          ],
          'prospector',
        ),
        topic(
          'Attacking',
          [
            'Each point of combat sent at a player takes away one authority. You may divide your combat between players and bases as you please, and nothing hits back.',
          ],
          'combat damage',
        ),
        topic(
          'Bases',
          [
            'A base stays on the table, and you may use its ability once in every turn of yours, beginning with the one in which you play it.',
            'To destroy one, pay its whole **defense** in combat within a turn; lesser damage leaves no mark. It goes to its owner’s discard pile, and will be back.',
            'An ability that destroys a base needs no combat.',
          ],
          'defence resistance',
        ),
        topic('Outposts', [
          'An outpost is a base that stands in the way. Until all of a player’s outposts are down, you cannot attack that player, and cannot attack or target their other bases.',
          'It is no defence against being made to discard.',
        ]),
        topic(
          'What you may look at',
          [
            'Anyone may look through any discard pile and the scrap heap, and count the cards of a hand or a deck.',
            'Hands, face-down gambits, missions and the order of every deck are secret. Here teammates do not see each other’s hands either.',
          ],
          'see hidden public information',
        ),
      ],
    },
    {
      title: 'Abilities',
      topics: [
        topic('Primary abilities', [
          'A ship’s top line happens as you play it. A base’s waits until you want it.',
          'Any ability works once a turn. Do what you can of it, and skip what you cannot.',
        ]),
        topic(
          'The order of abilities',
          [
            'There is no queue, and nobody answers a card in another’s turn. You choose the order of your own abilities, and finish each before you start the next.',
            'A few cards trigger on what you do, such as Fleet HQ and Converter. Here they happen at once, in the order in which they came into play.',
          ],
          'timing simultaneous stack respond',
        ),
        topic(
          'Allies',
          [
            'The factions are Blob, Machine Cult, Star Empire and Trade Federation. Have two cards of one faction in play and **both** get their ally abilities, whichever came first. A base from an earlier turn counts.',
            'Use an ally ability when you like during the turn. It stays open even if the partner leaves.',
            'A **double ally** ability needs two partners. Other players’ cards are never partners, and cards without a faction have none.',
            '**Mech World** counts as one ally of every faction.',
          ],
          'ally faction colour color',
        ),
        topic(
          'Scrapping',
          [
            'A scrapped card is out of the game. Scrapping Scouts and Vipers is good for you: the cards that remain come round more often.',
            'An ability beside the **bin** is paid for by scrapping that card from play. Use its other abilities first.',
            'A few ally abilities begin “scrap this card”. They cost you the card too, and you need not use them.',
            'A card that something else scraps from your hand, your discard pile or the trade row gives you nothing.',
          ],
          'trash remove thin get rid',
        ),
        topic('Making an opponent discard', [
          'They choose what to lose, and draw nothing in its place. Here they do it as their turn begins.',
        ]),
        topic('Copying', [
          '**Stealth Needle** turns into another ship that you played this turn, with its abilities and its faction as well as its own. Here that may be a ship you have since scrapped.',
          '**Stealth Tower** does the same with any base on the table, until your turn ends.',
          'Neither counts as having played a card of the copied faction.',
        ]),
      ],
    },
    {
      title: 'Expansions',
      topics: [
        topic(
          'Heroes',
          [
            'A hero that you buy skips your deck and goes into play. It cannot be attacked, and waits there until you scrap it for its ability.',
            'A hero of High Alert gives an ally of each of two factions: once as you buy it, and again when you scrap it.',
          ],
          'crisis united',
        ),
        topic(
          'Events',
          [
            'An event that turns up in the trade row happens to everyone at once, and another card takes its place. Here none happens during set-up, and none takes your last authority.',
          ],
          'crisis',
        ),
        topic(
          'Gambits',
          [
            'Gambits are dealt face down before the game and stay out of your deck. Turn one up during your turn: some work once, and the others from then on.',
            'Some **Cosmic** gambits give one thing as you turn them up and another when you scrap them. Here the second can wait for a later turn.',
            '**Black Market** adds a slot to the trade row, from which anyone may buy. Here that slot never shifts along with the others.',
          ],
          'cosmic reveal',
        ),
        topic(
          'Tech',
          [
            'Tech that you buy goes straight into play and stays for the rest of the game. Once in each of your turns, you may pay the trade that it asks and get its effect.',
            'It has no faction. Here it cannot be attacked, and works in the turn in which you buy it.',
          ],
          'high alert technology pay',
        ),
        topic(
          'Discounts',
          [
            'A card that **costs 1 less** for each card of a faction counts those that you have in play at the moment you buy it, so play your hand first. It can fall to 0.',
            'Here the allies that heroes give, and Mech World, make nothing cheaper. Anything else that looks at a cost, such as acquiring a card for free, goes by the printed one.',
          ],
          'high alert cheaper price requisition',
        ),
        topic(
          'Docking',
          [
            'If you have a base of the right faction in play as your turn ends, a docking ship is not discarded. It comes back to your hand after you have drawn, as an extra card.',
            'Here it must have been played that turn.',
          ],
          'dock promo return',
        ),
        topic(
          'Pods',
          [
            'Brooder brings a **pod** into play: a Blob base with 2 defense, of which there are seven. Its ally ability hatches it, though not in the turn it arrived. Brooder’s can hatch it at once.',
            'A pod hatches into one of four small ships. Here nobody knows which until then, its ability happens as it hatches, and it leaves when your turn ends.',
          ],
          'brooder drone hatch queen promo',
        ),
        topic('Tokens', [
          'Pods and their ships, Secret Outpost and Coalition Stronghold are never in a deck. One that is destroyed or sent back to hand simply leaves play.',
        ]),
      ],
    },
    {
      title: 'Other ways to play',
      topics: [
        topic(
          'Missions',
          [
            'Everyone is dealt three in secret. During your turn, once you have met a mission’s goal, you may show it and take its reward. You can complete one a turn.',
            '**Completing all three wins the game**, for your team if you have one. Bringing your opponents to 0 still wins too.',
            'Here a goal that speaks of a turn, or of playing a ship, must be claimed in that turn. A card of two factions counts as one of them when different factions are asked of ships or abilities, and as both for Rule.',
          ],
          'united objective goal secret',
        ),
        topic(
          'Scenarios',
          [
            'A scenario is one rule that binds every player for the whole game. It is named above your hand.',
            'The **far** end of the trade row is the one away from the trade deck: here, the right.',
            'Here Buyer’s Market goes by what a card costs after the markers that it already has. Where a scenario and a card would send a purchase to different places, you choose.',
          ],
          'twist variant',
        ),
        topic(
          'Command decks',
          [
            'A **commander** gives you a starting deck of their own, a hand size, your starting authority and two gambits, and adds a ship costing 8 to the trade deck, which anyone may buy.',
            'Here everybody has a commander or nobody does, and the first player opens two cards short. In team games, what each commander has above 50 is added to the usual authority.',
          ],
          'commander legendary admiral',
        ),
        topic(
          'Splinter',
          [
            'The Lost Fleet is made of **shards**. With three of one name in play, you may discard those three to use their splinter ability once. You keep what they gave when played.',
            'A Command Shard stands in for any name. Here it is used only when it is needed.',
          ],
          'lost fleet jochum shard',
        ),
        topic(
          'Challenges',
          [
            'One to four players fight a **boss**, and win by bringing it to 0. They share a turn, trade and combat, and open with three cards each.',
            'The difficulty is how many turns they take before its first: three for Beginner, two for Intermediate, one for Veteran and none for Expert. Once in the game they may scrap the whole trade row and deal it again.',
            'The boss takes the far card of the trade row. The rest shift along, and the faction of the new card says what it does.',
            'With its combat it defeats you if it can. Otherwise it destroys the strongest outposts that it can, then other bases, and sends the rest at you.',
            'It has no hand or bases. Making it discard lets you draw a card and then discard one, and destroying a base gives 3 combat instead.',
            'Here an event that the boss turns up is scrapped, and a card of several factions counts as one of them, at random.',
          ],
          'solo solitaire alone co-op cooperative boss attack difficulty',
        ),
        topic(
          'Nemesis Beast',
          [
            'It has 50 authority for each player, and so do they, in one store behind all their outposts. Each turn it eats the far card, and has 1 combat for each card eaten.',
            'Then, for each player: a **Blob** card destroys a base or gives it 3 combat, a **Machine Cult** card puts a random card of their hand on their deck, a **Star Empire** card makes them discard two, and a **Trade Federation** card gives it 5 authority.',
          ],
          'boss',
        ),
        topic(
          'Pirates of the Dark Star',
          [
            'They have 25 authority for each player. The players have 50 each, of their own, and here an outpost guards only its owner. The others play on if one falls.',
            'Each turn they raid every player, scrapping the far card each time. A **Blob** card attacks for three times its cost. A **Star Empire** card attacks for twice its cost and makes you discard two. A **Trade Federation** card attacks for twice its cost and heals them as much. A **Machine Cult** card attacks for twice the highest cost in the row.',
          ],
          'boss raid',
        ),
      ],
    },
    {
      title: 'More than two players',
      topics: [
        topic(
          'Free-for-All',
          [
            'Attack whomever you like, and be the last one in. The first player opens with three cards, the second with four and the others with five.',
          ],
          'fight to the death multiplayer 3 4 5 6 three players',
        ),
        topic(
          'Hunter',
          [
            'Your prey is the player to your left, and you can attack no other. The bases of both your neighbours are fair game.',
            'In **First Blood**, the first player to fall ends the game, and whoever was hunting them wins.',
          ],
          'manhunt multiplayer',
        ),
        topic(
          'Hydra',
          [
            'Two teams each share a turn and one store of authority: 75 for a pair, 100 for three. Teammates can put their trade and combat together, and one outpost covers them all. Decks and allies are not shared.',
          ],
          'teams multiplayer',
        ),
        topic(
          'Emperor',
          [
            'Each team is an Emperor, with 60 authority, between two Admirals. Bring down the other Emperor to win.',
            'An Admiral must beat the Admiral opposite before attacking the Emperor. Emperors attack anyone.',
            'Here 1 trade moves a card from your discard pile to that of a teammate beside you, and a beaten Admiral may leave the Emperor one card.',
          ],
          'teams multiplayer',
        ),
      ],
    },
  ],
};
