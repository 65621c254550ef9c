// An agent for either game that looks one move ahead, in several deals of the cards that it cannot see.
//   stardeck sim unlimited sor-luke sor-darth --bots ./examples/search-agent.mjs,easy --games 100

/** In Star Realms the luck of the next hand outweighs most choices, so it takes more deals to tell them apart. */
const DEALS = { unlimited: 3, realms: 32 };
/** A long list, such as every card's name, is not searched to its end. */
const MOST_OPTIONS = 24;
const MOST_PICKS = 60;

/** In Star Realms these cost nothing, and a search of every order would be slow. */
const isFree = ({ kind, ability }) => kind === 'play' || (ability?.plain && ability.kind !== 'scrap');

/** Whether the game rests between moves: at an action of Unlimited, or at an opponent's turn of Star Realms. */
function isAtRest(game, seat) {
  const [next] = game.deciding;
  if (next === undefined) return true;
  const { kind } = game.prompt(next);
  return kind === 'action' || (kind === 'turn' && next !== seat);
}

/** The chance of winning once the built-in `easy` has finished the move for whoever is asked. */
function worth(game, seat) {
  for (let picks = 0; picks < MOST_PICKS && !isAtRest(game, seat); picks++) {
    const [next] = game.deciding;
    game.answer(next, game.suggest(next, 'easy'));
  }
  return game.chance(seat);
}

/** @type {import('stardeck').Agent} */
export default function search({ seat, prompt, options, view, fork }) {
  if (options.length === 1) return options[0];
  const free = prompt.kind === 'turn' && options.find(isFree);
  if (free) return free;

  // Every option meets the same deals, so that luck does not choose between them.
  const deals = Array.from({ length: 'sides' in view ? DEALS.unlimited : DEALS.realms }, (_, seed) => fork(seed));
  let best = { value: -1, option: options[0] };
  for (const option of options.slice(0, MOST_OPTIONS)) {
    let value = 0;
    for (const deal of deals) {
      const game = deal.clone();
      game.answer(seat, option.key);
      value += worth(game, seat);
    }
    if (value > best.value) best = { value, option };
  }
  return best.option;
}
