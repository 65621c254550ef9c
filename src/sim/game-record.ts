/** A simulated game as a record. A simulation keeps no moves: the game is played again from its seed. */
import { at } from '../core/at.ts';
import type { Bot } from '../core/decision.ts';
import { playOut } from '../core/playout.ts';
import type { Answer } from '../core/step-run.ts';
import type { Player } from '../table/client.ts';
import { unlimitedGame } from '../table/games/unlimited.ts';
import type { GameRecord } from '../table/record.ts';
import { Table } from '../table/table.ts';
import { factsOf } from '../unlimited/decks/lookup.ts';
import type { Unlimited } from '../unlimited/unlimited.ts';
import { seatBots } from './pilots.ts';
import { readSeed } from './run.ts';
import { openingOf, type Plan } from './unlimited-simulator.ts';

/** A deck's own name is too long for every line of a log. */
function playersOf({ decks, bots }: Plan): Player[] {
  const titles = decks.map(({ leader }) => factsOf(leader).title);
  const suffix = (seat: number): string => (titles[0] === titles[1] ? ` ${seat + 1}` : '');
  return bots.map((bot, seat) => ({ name: `${titles[seat]} bot${suffix(seat)}`, bot }));
}

export function recordOfGame(plan: Plan, runSeed: string, game: number): GameRecord {
  const { rules } = unlimitedGame;
  const { first, seed } = openingOf(game, readSeed(runSeed).seed);
  const setup = { decks: plan.decks, first };
  const answers: Answer[] = [];
  const overheard = (bot: Bot<Unlimited>): Bot<Unlimited> => ({
    looksAhead: bot.looksAhead,
    choose(decision, random) {
      const { state, question } = decision;
      const option = bot.choose(decision, random);
      answers.push({ seat: question.seat, key: at(rules.keys(state, question), option) });
      return option;
    },
  });
  playOut(rules, rules.start(setup), seatBots(unlimitedGame, plan).map(overheard), seed);
  const players = playersOf(plan);
  const table = Table.open(unlimitedGame, { setup, players, seed });
  for (const { seat, key } of answers) table.play(seat, { type: 'answer', key });
  return table.record();
}
