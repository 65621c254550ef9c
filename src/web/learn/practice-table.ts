/** What tutorials and lessons share: a real table, with the learner in seat 0 and opponents who keep to a script. */
import { at } from '../../core/at.ts';
import type { Bot } from '../../core/decision.ts';
import type { GameTypes, Seat } from '../../core/rules.ts';
import { botOf, type GameKind } from '../../table/games.ts';
import type { GameRecord } from '../../table/record.ts';
import { originOf, type Start } from '../../table/start.ts';
import { Table } from '../../table/table.ts';

export const LEARNER = 0;
export const OPPONENT = 1;

/** Every practice game has the same luck, so that a lesson can be judged apart from its table. */
export const practiceSeed = (use: number | string): string => `practice ${use}`;

const SEVERAL_RIVALS = ['Gold', 'Green', 'Blue'];
const IDLE_KEYS = ['pass', 'end', 'no'];

/** The first wish that is on offer. Failing that the opponent does nothing, or else takes the first option. */
export const wishedFor = (wishes: readonly string[], keys: readonly string[]): string =>
  [...wishes, ...IDLE_KEYS].find((key) => keys.includes(key)) ?? at(keys, 0);

/** While `wishes` gives none, the game's easy bot plays instead. The learner may always undo. */
export function openPractice<G extends GameTypes>(
  game: GameKind<G>,
  start: Start,
  wishes: () => readonly string[] | undefined,
): Table<G> {
  const scripted: Bot<G> = {
    looksAhead: true,
    choose(decision, random) {
      const wished = wishes();
      if (!wished) return botOf(game, 'easy').choose(decision, random);
      const keys = game.rules.keys(decision.state, decision.question);
      return keys.indexOf(wishedFor(wished, keys));
    },
  };
  const seats = game.seatsIn(originOf(game, { start }));
  const rivals = seats > 2 ? SEVERAL_RIVALS.slice(0, seats - 1) : ['Rival'];
  const players = [{ name: 'You' }, ...rivals.map((name) => ({ name, bot: 'scripted' }))];
  return Table.open(
    { ...game, bots: { scripted }, undo: 'against-bots' },
    { start, players, seed: 'practice' },
    (_, use) => practiceSeed(use),
  );
}

export const answersIn = ({ steps, progress }: GameRecord): (readonly [Seat, string])[] =>
  [...steps, progress.current].flatMap(({ answers }) => answers);
