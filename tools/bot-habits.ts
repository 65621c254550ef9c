/** `npm run bot-habits`: counts how often a bot makes each of some known mistakes, playing itself with tournament lists. */
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { at } from '../src/core/at.ts';
import type { Bot } from '../src/core/decision.ts';
import { playOut } from '../src/core/playout.ts';
import { unlimitedGame } from '../src/table/games/unlimited.ts';
import { botOf } from '../src/table/games.ts';
import { TOURNAMENT_ROWS } from '../src/unlimited/field/tournament-rows.ts';
import type { Action } from '../src/unlimited/rules/actions.ts';
import { type Card, hasKeyword, isToken } from '../src/unlimited/rules/card.ts';
import { Keyword } from '../src/unlimited/rules/keywords.ts';
import type { Question } from '../src/unlimited/rules/questions.ts';
import { type Game, sideOf } from '../src/unlimited/rules/state.ts';
import { creditsOf } from '../src/unlimited/strategy/encoding/holdings.ts';
import { guide } from '../src/unlimited/strategy/guide.ts';
import { priceOf } from '../src/unlimited/strategy/hand.ts';
import type { Unlimited } from '../src/unlimited/unlimited.ts';
import { tournamentDeck } from './learning/decks.ts';
import { releasedBots } from './released/bots.ts';
import { runScript } from './run-script.ts';

const WATCHED = /^(condemn|galen-erso-youll|system-shock|garindan)/;
const LISTS = Object.keys(TOURNAMENT_ROWS);

const counts = new Map<string, [times: number, chances: number]>();

function count(habit: string, times: boolean, chances = true): void {
  const [before, of] = counts.get(habit) ?? [0, 0];
  counts.set(habit, [before + Number(times), of + Number(chances)]);
}

const idOf = (card: Card): string => card.definition.facts.id;

function watchAction(game: Game, seat: number, options: readonly Action[], action: Action): void {
  const side = sideOf(game, seat);
  if (action.kind === 'play' && WATCHED.test(idOf(action.card))) count(`Plays ${idOf(action.card)}`, true, false);
  if (action.kind === 'pass' && guide.actsAlone(game, seat)) {
    const isFree = (other: Action): boolean =>
      other.kind === 'ability' &&
      other.card.role === 'leader' &&
      !other.ability.epic &&
      other.ability.costs.length <= 1;
    count('Ends the phase with a leader’s ability unused that only exhausts it', options.some(isFree));
  }
  if (action.kind !== 'ability' || !action.ability.deploys) return;
  if (idOf(action.card).startsWith('lando-calrissian-full'))
    count('Deploys Lando with no Credit', creditsOf(side) === 0);
  const plots = side.resources.filter((card) => hasKeyword(card, Keyword.Plot));
  const isTooDear = (card: Card): boolean => priceOf(game, seat, card) > side.ready + creditsOf(side);
  if (plots.length > 0) count('Deploys unable to pay for a Plot card', plots.every(isTooDear));
}

function watchPick(game: Game, question: Question, option: number): void {
  if (question.kind === 'mulligan') count('Takes a mulligan', option === 1);
  if (question.kind === 'name') {
    const { key } = at(question.options, option);
    const piles = game.sides.flatMap(({ deck, hand, resources, discard }) => [deck, hand, resources, discard]);
    const isThere = (card: Card): boolean => card.face.identity.title === key && !isToken(card);
    if (question.options.length > 500) count('Names a card that is in no pile', !piles.flat().some(isThere));
  }
  const card = question.kind === 'card' ? at(question.options, option) : 'done';
  if (card === 'done' || card.role !== 'unit' || !question.source) return;
  const isOwn = card.controller === question.seat;
  if (idOf(question.source) === 'condemn') count('Puts Condemn on its own unit', isOwn);
  if (isOwn && idOf(question.source).startsWith('director-krennic-amidst') && question.source.role === 'leader')
    count('Gives Krennic a unit that is still ready', !card.exhausted);
}

function watched(bot: Bot<Unlimited>): Bot<Unlimited> {
  const held = new Set<Card>();
  return {
    looksAhead: true,
    choose(decision, random) {
      const { question, state } = decision;
      const option = bot.choose(decision, random);
      for (const card of question.kind === 'mulligan' ? [] : sideOf(state, question.seat).hand)
        if (WATCHED.test(idOf(card)) && held.size < held.add(card).size) count(`Plays ${idOf(card)}`, false);
      if (question.kind === 'action') watchAction(state, question.seat, question.options, at(question.options, option));
      else watchPick(state, question, option);
      return option;
    },
  };
}

async function watch({ bot: name, games }: { bot: string; games: number }): Promise<void> {
  const { rules } = unlimitedGame;
  for (let game = 0; game < games; game++) {
    const bot = watched((releasedBots.unlimited[name] as Bot<Unlimited> | undefined) ?? botOf(unlimitedGame, name));
    const lists = [game, game + 1 + 3 * Math.floor(game / LISTS.length)].map((i) => at(LISTS, i % LISTS.length));
    playOut(rules, rules.start({ decks: lists.map(tournamentDeck), first: game % 2 }), [bot, bot], `habits ${game}`);
  }
  for (const [habit, [times, chances]] of [...counts].sort()) console.log(`${habit}: ${times} of ${chances}`);
}

await runScript(
  new Command('npm run bot-habits --')
    .option('--bot <name>', 'a built-in bot, or released-normal', 'normal')
    .option('--games <count>', 'how many games', wholeNumber(1, 1e6), 360)
    .action(watch),
);
