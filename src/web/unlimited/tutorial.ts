/** Three rounds of Unlimited, from stacked decks and damaged bases. */
import { at } from '../../core/at.ts';
import { unlimitedGame } from '../../table/games/unlimited.ts';
import type { WrittenPosition } from '../../unlimited/positions/read-position.ts';
import type { Unlimited } from '../../unlimited/unlimited.ts';
import type { Step, Tutorial } from '../learn/tutorials/tutorial.ts';

const SABINE = 'sabine-wren-galvanized-revolutionary';
const YOUR_BASE = '0:echo-base';
const RIVAL_BASE = '1:command-center';

const position: WrittenPosition = {
  active: 0,
  initiative: 0,
  players: [
    {
      base: { card: 'echo-base', damage: 15 },
      leader: { card: SABINE },
      hand: ['battlefield-marine', 'alliance-x-wing', 'swoop-racer', 'desperado-freighter'],
      deck: [
        'academy-training',
        'wampa',
        'daring-raid',
        'echo-base-defender',
        'green-squadron-a-wing*3',
        'rebel-pathfinder*3',
        'open-fire*2',
        'battlefield-marine*2',
        'wampa*2',
      ],
      resources: { ready: 2, cards: ['underworld-thug*2'] },
    },
    {
      base: { card: 'command-center', damage: 20 },
      leader: { card: 'darth-vader-dark-lord-of-the-sith' },
      hand: ['at-st*2', 'warzone-lieutenant', 'tieln-fighter'],
      deck: [
        'underworld-thug',
        'death-star-stormtrooper',
        'cell-block-guard*3',
        'tieln-fighter*2',
        'wampa*3',
        'death-star-stormtrooper*2',
        'open-fire*2',
        'underworld-thug*2',
      ],
      resources: { ready: 2, cards: ['confiscate*2'] },
    },
  ],
};

const steps: Step[] = [
  {
    title: 'The aim',
    say: 'This is your rival’s **base**. Bring it to 0 before they do the same to yours. Bases usually start at 30; these are damaged, to keep this game short.',
    point: '.command.far .base',
    rule: 'winning-and-losing',
  },
  {
    title: 'Resources',
    say: '**Resources** pay for cards. You have 2 to spend each round, and will gain more. A card’s cost is in its top left corner.',
    point: '.player-bar.near .resources',
    rule: 'resources',
  },
  {
    title: 'The aspect penalty',
    say: 'The symbols under a cost are **aspects**. Each one that your leader and base lack adds 2 to a card’s cost. You have no yellow Cunning, so [[swoop-racer|Swoop Racer]] costs you 5, not 3.',
    point: '.hand .tile-spot:nth-child(3)',
    rule: 'the-aspect-penalty',
  },
  {
    title: 'Play a unit',
    say: 'A green edge marks what you can use. **Play** [[battlefield-marine|Battlefield Marine]]: you have both its aspects, so it costs just 2.',
    do: ['play:battlefield-marine'],
    reply: ['play:warzone-lieutenant'],
    rule: 'playing-a-card',
  },
  {
    title: 'One action each',
    say: 'A turn is **one action**, so your rival has already answered with a unit. Units arrive **exhausted**, shown tilted, and cannot attack until they are ready.',
    point: '.near .ground .unit',
    rule: 'rounds-and-turns',
  },
  {
    title: 'Passing',
    say: 'Your resources are spent. When you have nothing to do, or want to wait and see, **pass**.',
    do: ['pass'],
    reply: ['play:tieln-fighter'],
    rule: 'passing',
  },
  {
    title: 'A pass is only one turn',
    say: 'Your rival played another unit, so you may act again. The actions end only when you both stop, one after the other. **Pass** once more.',
    do: ['pass'],
    reply: ['initiative'],
    rule: 'passing',
  },
  {
    title: 'Regroup',
    say: 'Your rival stopped too, so you both **regroup**: draw two cards, and turn one card into a resource if you wish. **Pick** [[swoop-racer|Swoop Racer]], which is too dear to play.',
    do: ['0:swoop-racer'],
    reply: ['attack:tieln-fighter', YOUR_BASE],
    rule: 'regroup',
  },
  {
    title: 'The initiative',
    say: 'Round 2: everything was readied, and you have 3 resources. But your rival ended the last round by taking the **initiative**, and so struck first, for 2.',
    point: '.player-bar.far .held-counter',
    rule: 'the-initiative',
  },
  {
    title: 'Two arenas',
    say: 'That [[tieln-fighter|TIE Fighter]] is in **space**, and your Marine is on the **ground**. Units fight only in their own arena. **Play** [[alliance-x-wing|Alliance X-Wing]] to contest space.',
    do: ['play:alliance-x-wing'],
    reply: ['attack:warzone-lieutenant', YOUR_BASE],
    rule: 'zones',
  },
  {
    title: 'Attack a unit',
    say: 'The red number is **power** and the blue is **HP**. Your Marine’s 3 power is enough for [[warzone-lieutenant|Warzone Lieutenant]]. **Pick your Marine, then the Lieutenant**, or drag the one onto the other.',
    do: ['attack:battlefield-marine', '1:warzone-lieutenant'],
    reply: ['play:underworld-thug'],
    rule: 'attacking',
  },
  {
    title: 'Defenders hit back',
    say: 'The Lieutenant is defeated, but both units struck at once: your Marine took 2. **Damage stays** from round to round.',
    point: '.near .ground .unit',
    rule: 'damage-and-healing',
  },
  {
    title: 'Your leader',
    say: `Your **leader** has an action of her own, once a round. **Use the ability** of [[${SABINE}|Sabine Wren]] to deal 1 damage to each base.`,
    do: [`ability:${SABINE}`],
    reply: ['play:death-star-stormtrooper'],
    rule: 'action-abilities',
  },
  {
    title: 'Take the initiative',
    say: 'You are out of moves. Rather than pass, **take the initiative**: you can do no more this round, but will go first in the next.',
    do: ['initiative'],
    rule: 'the-initiative',
  },
  {
    title: 'Keep growing',
    say: 'Early on, add a resource every round. **Pick** [[desperado-freighter|Desperado Freighter]], which you could not afford for a while.',
    do: ['0:desperado-freighter'],
    rule: 'regroup',
  },
  {
    title: 'Events',
    say: 'You go first, before that Stormtrooper can hit you. An **event** works once and is discarded. **Play** [[daring-raid|Daring Raid]] on the [[death-star-stormtrooper|Stormtrooper]].',
    do: ['play:daring-raid', '1:death-star-stormtrooper'],
    reply: ['attack:tieln-fighter', YOUR_BASE],
    rule: 'events',
  },
  {
    title: 'Deploy your leader',
    say: `Once a game, your leader can join the fight. [[${SABINE}|Sabine]] needs you to have 4 resources, but spends none of them. **Deploy her.**`,
    do: [`deploy:${SABINE}`],
    reply: ['attack:underworld-thug', YOUR_BASE],
    rule: 'leaders',
  },
  {
    title: 'Upgrades',
    say: 'Unlike other units, a leader arrives **ready**. First make her stronger: an **upgrade** stays on a unit. **Play** [[academy-training|Academy Training]] **on Sabine**.',
    do: ['play:academy-training', `0:${SABINE}`],
    rule: 'upgrades',
  },
  {
    title: 'Attack the base',
    say: 'Nobody can block, and a base never hits back. **Attack it with Sabine.** Her On Attack ability adds 1 damage to her 4 power.',
    do: [`attack:${SABINE}`, RIVAL_BASE],
    rule: 'attacking',
  },
  {
    title: 'Finish it',
    say: 'Both arenas can reach a base, and this one has 4 left. **Attack it with your X-Wing and your Marine**, one after the other.',
    do: ['attack:alliance-x-wing', RIVAL_BASE, 'attack:battlefield-marine', RIVAL_BASE],
    rule: 'winning-and-losing',
  },
];

export const tutorial: Tutorial<Unlimited> = {
  game: unlimitedGame,
  start: { position },
  steps,
  early: [],
  farewell:
    'Those are the essentials. A real game starts with six cards, which you may redraw once, and two of them become your first resources. Hover over a card, or hold it, to have its keywords explained.',
  async playForReal() {
    const [{ boxes }, { startDuel }] = await Promise.all([
      import('./home/boxes.precomputed.ts'),
      import('./home/start-duel.ts'),
    ]);
    const { decks } = at(boxes, 0);
    await startDuel(at(decks, 0), at(decks, 1), 'easy');
  },
};
