/** A random agent of one's own through the public library, in turns with `sim --bots random`. */
import { Random } from '../../src/core/random.ts';
import type { Game, Turn } from '../../src/index.ts';
import { built } from './built.ts';
import { processorSeconds } from './speed.ts';
import { decksNamed, STARTERS } from './workloads.ts';

/** For `sim`, and for the library's two ways together: enough for V8 to have compiled each. */
const WARM_UP_GAMES = 8000;
const ROUND_SECONDS = 1;

type Option = { readonly key: string; readonly label: string; readonly kind: string };
type Prompt = { readonly kind: string; readonly text: string; readonly options: readonly Option[] };
type Start = (settings: object) => Game<Prompt, unknown>;

/** Games a second, in each round: in `sim`, with the agent in `bots`, and with a loop that calls `answer`. */
export type Paces = Record<'sim' | 'agent' | 'loop', number[]>;

/** As the built-in `random`, so that the games are as long: it always resources, and plays and attacks before it ends a turn. */
function pick({ kind, options }: Prompt, random: Random): Option {
  const isBusy =
    kind === 'turn' && options.some((option) => option.kind === 'play' || option.kind.startsWith('attack'));
  const skipsLast = isBusy || (kind === 'resource' && options[options.length - 1]?.kind === 'done');
  return options[random.below(options.length - Number(skipsLast))] as Option;
}

function inTurns(simulate: (game: number) => unknown, start: Start, rounds: number): Paces {
  const random = Random.from('library');
  const agent = ({ prompt }: Turn<Prompt>): string => pick(prompt, random).key;
  const ways = {
    sim: simulate,
    agent(seed: number) {
      const { forfeits } = start({ seed, record: false, bots: [agent, agent] });
      if (forfeits[0]) throw new Error(forfeits[0].message);
    },
    loop(seed: number) {
      for (const game = start({ seed, record: false }); !game.result; ) {
        const seat = game.deciding[0] as number;
        game.answer(seat, pick(game.prompt(seat) as Prompt, random).key);
      }
    },
  };
  let played = 0;
  const pace = (play: (game: number) => unknown, seconds: number): number => {
    const [first, began] = [played, processorSeconds()];
    while (processorSeconds() - began < seconds) for (let i = 0; i < 20; i++) play(played++);
    return (played - first) / (processorSeconds() - began);
  };
  for (; played < WARM_UP_GAMES; played++) {
    ways.sim(played);
    (played % 2 ? ways.agent : ways.loop)(played);
  }
  const paces: Paces = { sim: [], agent: [], loop: [] };
  for (let round = 0; round < rounds; round++)
    for (const way of ['sim', 'agent', 'loop'] as const) paces[way].push(pace(ways[way], ROUND_SECONDS));
  return paces;
}

export async function timeLibrary(part: string, rounds: number): Promise<Paces> {
  const { startRealms, startUnlimited } = await built('index');
  const bots = ['random', 'random'];
  if (part === 'library-realms') {
    const play = (await built('sim/realms-simulator')).default({
      setup: { format: 'duel', players: 2, sets: ['core'] },
      bots,
    });
    return inTurns((game) => play(game, 'bench'), startRealms, rounds);
  }
  const play = (await built('sim/unlimited-simulator')).default({ decks: await decksNamed(STARTERS), bots });
  return inTurns(
    (game) => play(game, 'bench'),
    (settings) => startUnlimited({ decks: STARTERS, ...settings }),
    rounds,
  );
}
