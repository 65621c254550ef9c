/** A game for a program to play, with the same views and prompts that a person gets. */
import { InputError } from '../core/input-error.ts';
import type { GameTypes, Result, Seat, Viewer } from '../core/rules.ts';
import { plainText } from '../core/text.ts';
import type { GameKind } from '../table/games.ts';
import { type Beginning, originOf } from '../table/start.ts';
import { Table } from '../table/table.ts';

export interface Game<Prompt extends GameTypes['prompt'], View> {
  /** Set once the game is over. */
  readonly result: Result | undefined;
  /** The seats that have a question to answer; none once the game is over. */
  readonly deciding: readonly Seat[];
  /** What the seat is asked, if anything. */
  prompt(seat: Seat): Prompt | undefined;
  /** The answers open to the seat; none if it is not deciding. */
  options(seat: Seat): Prompt['options'];
  /** Takes an option or its key, then lets the bots play. Throws `InputError`, changing nothing, if it is not open. */
  answer(seat: Seat, option: string | { readonly key: string }): void;
  concede(seat: Seat): void;
  /** The option that a built-in bot would take, from what the seat knows. Throws `InputError` if it is not deciding. */
  suggest(seat: Seat, bot?: string): Prompt['options'][number];
  /** The position, holding only what the viewer may know. */
  view(viewer: Viewer): View;
  /** What has happened, as plain lines indented by cause. */
  log(viewer: Viewer): string[];
}

export interface Seating {
  /** The built-in bot of each seat that has one: `{ 1: 'easy' }`. Your program answers for the others. */
  readonly bots?: Readonly<Record<Seat, string>>;
  /** The same seed and answers give the same game. A new one by default. */
  readonly seed?: string | number;
}

export function startGame<G extends GameTypes>(
  kind: GameKind<G>,
  { setup: given, start }: Beginning,
  { bots = {}, seed = crypto.randomUUID() }: Seating,
): Game<G['prompt'], G['view']> {
  const setup = start ? undefined : kind.readSetup(given);
  const seats = start ? kind.seatsIn(originOf(kind, { start })) : kind.rules.seats(setup);
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: `Player ${seat + 1}`,
    bot: bots[seat],
  }));
  const seated = <V extends Viewer>(viewer: V): V => {
    if (viewer === 'all' || viewer === 'spectator' || (typeof viewer === 'number' && players[viewer])) return viewer;
    throw new InputError(`There is no seat ${JSON.stringify(viewer)}: the seats are 0 to ${players.length - 1}.`);
  };
  for (const seat of Object.keys(bots)) seated(Number(seat));
  const table = Table.open(kind, { setup, start, players, seed: `${seed}` });
  const playBots = (): void => {
    while (table.playBot());
  };
  playBots();
  return {
    get result() {
      return table.result;
    },
    get deciding() {
      return table.deciding;
    },
    prompt: (seat) => table.prompt(seated(seat)),
    options: (seat) => table.prompt(seated(seat))?.options ?? [],
    answer(seat, option) {
      table.play(seated(seat), { type: 'answer', key: typeof option === 'string' ? option : option?.key });
      playBots();
    },
    concede(seat) {
      table.play(seated(seat), { type: 'concede' });
      playBots();
    },
    suggest(seat, bot = 'hard') {
      const key = table.suggestion(seated(seat), bot);
      return table.prompt(seat)?.options.find((option) => option.key === key) as G['prompt']['options'][number];
    },
    view: (viewer) => table.view(seated(viewer)),
    log: (viewer) => table.snapshot(seated(viewer)).log.map(({ text, depth }) => '  '.repeat(depth) + plainText(text)),
  };
}
