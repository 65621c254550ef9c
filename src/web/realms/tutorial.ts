/** Four turns of Star Realms, from stacked decks and low authority. */
import type { Rules } from '../../core/rules.ts';
import type { Card } from '../../realms/card.ts';
import { type Realms, realms } from '../../realms/realms.ts';
import { readSetup } from '../../realms/setup.ts';
import { realmsGame } from '../../table/games/realms.ts';
import type { Step, Tutorial } from '../learn/tutorials/tutorial.ts';

const times = (count: number, item: string): string[] => new Array(count).fill(item);

const setup = { format: 'duel', players: 2, sets: ['core'] };
const seat = { authority: 15, out: false, owes: 0, stacked: [], inPlay: [], gambits: [] };

/** The rival has had the first turn, and bought an outpost. A deck's top card is its last. */
const checkpoint = {
  version: 1,
  setup,
  first: 1,
  active: 0,
  round: 1,
  turns: 2,
  actions: 0,
  explorers: 10,
  row: ['ram', 'blob-fighter', 'trade-bot', 'battle-station', 'flagship'],
  tradeDeck: [
    'command-ship',
    'battle-blob',
    'supply-bot',
    'survey-ship',
    'war-world',
    'trade-pod',
    'freighter',
    'missile-bot',
    'battle-mech',
    'imperial-frigate',
    'the-hive',
    'federation-shuttle',
    'dreadnaught',
    'corvette',
    'cutter',
    'blob-wheel',
  ],
  scrapHeap: [],
  spareGambits: [],
  players: [
    { ...seat, hand: [...times(3, 'scout'), ...times(2, 'viper')], deck: times(5, 'scout'), discard: [] },
    {
      ...seat,
      hand: [...times(4, 'scout'), 'viper'],
      deck: ['scout', 'viper'],
      discard: [...times(3, 'scout'), 'trading-post'],
    },
  ],
};

/** Both players' first reshuffles put these on top, in this order, however their discard piles lay. */
const STACKED = [
  'trading-post',
  'blob-wheel',
  'ram',
  'blob-fighter',
  ...times(4, 'scout'),
  'battle-station',
  'trade-bot',
  ...times(2, 'scout'),
  'viper',
];
const LAST_STACKED_ROUND = 2;

function stack(deck: Card[]): void {
  const top = STACKED.flatMap((id) => {
    const index = deck.findIndex((card) => card.id === id);
    return index < 0 ? [] : deck.splice(index, 1);
  });
  deck.push(...top.reverse());
}

const stackedRules: Rules<Realms> = {
  ...realms,
  step(state, host) {
    if (state.round > LAST_STACKED_ROUND) return realms.step(state, host);
    realms.step(state, {
      choose: (question) => host.choose(question),
      chooseAll: (questions) => host.chooseAll(questions),
      chooseFirst: (questions) => host.chooseFirst(questions),
      commit: () => host.commit(),
      log: host.log,
      chance: { below: (bound) => host.chance.below(bound), shuffle: (deck: unknown) => stack(deck as Card[]) },
    });
  },
};

const ATTACK = '.prompt-buttons .attack';
const PLAY_ALL = '.prompt-buttons .primary';
const RIVAL_TURN = [
  'play:trading-post',
  'play:blob-wheel',
  'play:scout',
  'play:viper',
  'primary:blob-wheel',
  'attack:0',
];

const steps: Step[] = [
  {
    title: 'The aim',
    say: 'This is your rival’s **authority**. Bring it to 0 before they do the same to you. It usually starts at 50; you each have 15, to keep this game short.',
    point: '.realms-seats .realms-authority',
    rule: 'authority',
  },
  {
    title: 'Play a card',
    say: 'Everyone starts with the same ten weak ships, and playing them is free. **Play a** [[scout|Scout]].',
    do: ['play:scout'],
    rule: 'your-turn',
  },
  {
    title: 'Trade and combat',
    say: 'Scouts give yellow **trade**, for buying. [[viper|Vipers]] give red **combat**, for attacking. Press **Play all** for the rest of your hand.',
    do: [...times(2, 'play:scout'), ...times(2, 'play:viper')],
    point: PLAY_ALL,
    rule: 'your-turn',
  },
  {
    title: 'Buying',
    say: 'You have 3 trade to spend in the **trade row**. Each card’s cost is in its corner. **Buy the** [[ram|Ram]].',
    do: ['buy:ram'],
    rule: 'buying',
  },
  {
    title: 'Attacking',
    say: 'The Ram went to your **discard pile**: you will draw it later. Now spend your 2 combat. **Attack** your rival.',
    do: ['attack:1'],
    point: ATTACK,
    rule: 'attacking',
  },
  {
    title: 'End your turn',
    say: 'Trade and combat cannot be saved. **End your turn**: your ships are discarded, and you draw five new cards.',
    do: ['end'],
    reply: [...RIVAL_TURN, 'buy:blob-wheel'],
    rule: 'ending-your-turn',
  },
  {
    title: 'A richer hand',
    say: 'Your rival hit you for 1 and went shopping too. You have drawn five Scouts: **Play all**.',
    do: times(5, 'play:scout'),
    point: PLAY_ALL,
  },
  {
    title: 'Factions',
    say: 'A card’s colour is its **faction**, and cards of one faction help each other. Your Ram is a green Blob, so **buy** [[blob-fighter|Blob Fighter]] to go with it.',
    do: ['buy:blob-fighter'],
    rule: 'allies',
  },
  {
    title: 'Buy as much as you can',
    say: 'You still have 4 trade. **Buy** [[trade-bot|Trade Bot]] **and** [[battle-station|Battle Station]], both of the red Machine Cult.',
    do: ['buy:trade-bot', 'buy:battle-station'],
    rule: 'buying',
  },
  {
    title: 'Your deck comes round',
    say: 'Your deck is empty. When you next draw, your discard pile is **shuffled into a new deck**, with all that you bought. **End your turn.**',
    do: ['end'],
    reply: RIVAL_TURN,
    rule: 'reshuffling',
  },
  {
    title: 'Bases',
    say: 'Your rival played two **bases**. Unlike ships they stay in play, and help every turn, until you pay the number on the shield in combat.',
    point: '.realms-seats .realms-bases',
    rule: 'bases',
  },
  {
    title: 'Your new ships',
    say: 'Here are both your Blobs. **Play all**, and watch your combat.',
    do: ['play:ram', 'play:blob-fighter', 'ally:ram', ...times(3, 'play:scout')],
    point: PLAY_ALL,
  },
  {
    title: 'Allies',
    say: 'Two Blobs in play unlock each other’s **ally** abilities. The Ram’s added 2 combat. The Fighter’s draws a card: **pick its lit line**, then **play** what you draw.',
    do: ['ally:blob-fighter', 'play:scout'],
    rule: 'allies',
  },
  {
    title: 'Outposts',
    say: '[[trading-post|Trading Post]] is an **outpost**: while it stands, you can attack neither your rival nor their other base. **Destroy it** with 4 of your 10 combat.',
    do: ['attack:1:trading-post'],
    rule: 'outposts',
  },
  {
    title: 'The way is open',
    say: '[[blob-wheel|Blob Wheel]] is a plain base, and protects nobody. You could destroy it, but leave it: **attack your rival** for 6.',
    do: ['attack:1'],
    point: ATTACK,
    rule: 'bases',
  },
  {
    title: 'Explorers',
    say: 'An [[explorer|Explorer]] is always for sale, for when nothing in the row suits. Spend your 4 trade: **buy two**.',
    do: times(2, 'buy:explorer'),
    rule: 'explorers',
  },
  { title: 'All spent', say: 'Nothing is left to spend. **End your turn.**', do: ['end'], reply: RIVAL_TURN },
  {
    title: 'An outpost of your own',
    say: '**Play** [[battle-station|Battle Station]]. Your rival would need 5 combat in one turn to get past it.',
    do: ['play:battle-station'],
    rule: 'outposts',
  },
  {
    title: 'Scrapping',
    say: 'To **scrap** a card is to be rid of it for good, so your better cards come round sooner. **Play** [[trade-bot|Trade Bot]], and **scrap a Scout from your discard pile**.',
    do: ['play:trade-bot', 'discard:scout', 'ally:trade-bot'],
    rule: 'scrapping',
  },
  {
    title: 'Bases are allies too',
    say: 'The Station unlocked the Bot’s ally ability, for 2 combat. **Play all** for the rest.',
    do: [...times(2, 'play:scout'), 'play:viper'],
    point: PLAY_ALL,
    rule: 'allies',
  },
  {
    title: 'Scrap abilities',
    say: 'You have 3 combat and need 7. An ability marked with a **bin** costs you the card itself. **Pick that line** on Battle Station for 5 more.',
    do: ['scrap:battle-station'],
    may: ['buy:'],
    rule: 'scrapping',
  },
  {
    title: 'Finish it',
    say: 'That is enough. **Attack!**',
    do: ['attack:1'],
    point: ATTACK,
    may: ['buy:'],
    rule: 'attacking',
  },
];

export const tutorial: Tutorial<Realms> = {
  game: { ...realmsGame, rules: stackedRules },
  start: { checkpoint },
  steps,
  early: ['play:scout', 'play:viper'],
  standsFor: { 'hand:scout': ['discard:scout', 'play:scout'] },
  farewell:
    'Those are the essentials. In a real game you have 50 authority, and time to build: buy trade early and combat later, keep to a faction or two, and scrap your starting ships when you can.',
  async playForReal() {
    const { startSolo } = await import('../solo/solo-client.ts');
    const players = [{ name: 'You' }, { name: 'Easy bot', bot: 'easy' }];
    await startSolo({ game: 'realms', setup: readSetup(setup), players, label: 'Duel: You against Easy bot' });
  },
};
