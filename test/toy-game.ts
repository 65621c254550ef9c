/**
 * Pips, a game small enough to reason about, for testing all that knows no game. Each seat has secret cards named
 * `secret-SEAT-N`. On a turn it may `rest` (sees nothing, and goes again), `draw`, `dare` (the next seat answers)
 * or `play` a card (which card, then how) for a point. The first to `goal` points wins.
 */
import { InputError } from '../src/core/input-error.ts';

const question = (seat, ...options) => ({ seat, options });
const nextSeat = (state, seat) => {
  const next = (seat + 1) % state.seats.length;
  return state.seats[next].out ? nextSeat(state, next) : next;
};

function deal(state, host) {
  for (const side of state.seats) {
    host.chance.shuffle(side.deck);
    side.hand = side.deck.splice(0, 4);
  }
  const picks = host.chooseAll(state.seats.map((_, seat) => question(seat, 'keep', 'swap')));
  for (const [seat, pick] of picks.entries()) if (pick === 1) state.seats[seat].hand.reverse();
  state.dealt = true;
}

function turn(state, host, worth) {
  const actions = (seat) =>
    question(seat, ...(state.seats[seat].hand.length > 0 ? ['play'] : []), 'draw', 'rest', 'dare', ...state.extra);
  const asked = state.shared ? host.chooseFirst(state.seats.map((_, seat) => actions(seat))) : undefined;
  const { seat, options } = asked?.question ?? actions(state.active);
  const action = options[asked?.option ?? host.choose(actions(seat))];
  const side = state.seats[seat];
  host.log?.({ text: `{${seat}} ${action}`, depth: 0 });
  state.fresh = false;
  if (action === 'explode') throw new Error(`A fault that names ${side.deck[0]}`);
  if (action === 'rest') return void side.rests++;
  if (action === 'dare') side.points += host.choose(question(nextSeat(state, seat), 'no', 'yes'));
  if (action === 'draw' && side.deck.length > 0) {
    host.commit();
    side.hand.push(side.deck.shift());
    host.log?.({ text: 'a card', depth: 1, secret: { seats: [seat], text: side.hand.at(-1) } });
  }
  if (action === 'play') {
    side.played.push(...side.hand.splice(host.choose(question(seat, ...side.hand)), 1));
    if (host.choose(question(seat, 'plainly', 'rolling')) === 1) side.roll = host.chance.below(1e9);
    side.points += worth;
  }
  if (side.points >= state.goal) state.result = { winners: [seat], reason: 'played' };
  state.active = nextSeat(state, seat);
  state.fresh = state.active === 0;
}

/** Another `worth` stands for a later version of the rules. */
export const toyRules = (worth = 1) => ({
  seats: (setup) => setup.seats,
  start: ({ seats, goal = 3, first = 0, shared = false, extra = [] }) => ({
    goal,
    shared,
    extra,
    active: first,
    seats: Array.from({ length: seats }, (_, seat) => ({
      deck: Array.from({ length: 20 }, (_, n) => `secret-${seat}-${n + 10}`),
      hand: [],
      played: [],
      points: 0,
      rests: 0,
    })),
  }),
  copy: (state) => structuredClone(state),
  step: (state, host) => (state.dealt ? turn(state, host, worth) : deal(state, host)),
  result: (state) => state.result,
  resign(state, seat, reason) {
    state.seats[seat].out = true;
    const left = [...state.seats.keys()].filter((other) => !state.seats[other].out);
    if (left.length === 1) state.result = { winners: left, reason };
    else if (state.active === seat) state.active = nextSeat(state, seat);
  },
  keys: (_, { options }) => [...options],
  prompt: (_, { options }) => ({ kind: 'pick', text: 'Pick', options: options.map((key) => ({ key, label: key })) }),
  view: (state, viewer) => ({
    active: state.active,
    seats: state.seats.map(({ deck, hand, played, ...open }, seat) => ({
      ...open,
      played: [...played],
      hand: viewer === seat || viewer === 'all' ? [...hand] : hand.length,
      deck: viewer === 'all' ? [...deck] : deck.length,
    })),
  }),
  redeal(state, viewer, chance) {
    for (const [seat, side] of state.seats.entries()) {
      const unknown = [...side.deck, ...(seat === viewer ? [] : side.hand)].sort();
      chance.shuffle(unknown);
      if (seat !== viewer) side.hand = unknown.splice(0, side.hand.length);
      side.deck = unknown;
    }
  },
  checkpoint: (state) => (state.fresh ? structuredClone(state) : undefined),
  restore: (checkpoint) => structuredClone(checkpoint),
});

export const toyGame = ({ worth = 1, undo = 'against-bots' } = {}) => ({
  id: 'toy',
  title: 'Pips',
  rules: toyRules(worth),
  readSetup(json) {
    if (!(json?.seats >= 2)) throw new InputError('Pips needs two players.');
    return json;
  },
  bots: {
    first: { looksAhead: false, choose: () => 0 },
    random: { looksAhead: false, choose: ({ question }, random) => random.below(question.options.length) },
  },
  undo,
});
