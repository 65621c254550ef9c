import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playableRealms } from '../agents/games/realms.ts';
import { playableUnlimited } from '../agents/games/unlimited.ts';
import { LiveGame } from '../agents/live-game.ts';
import { Moment, stepSeeds } from '../agents/moment.ts';
import { Random } from '../core/random.ts';
import { encode, resumeRealms, resumeUnlimited, startRealms, startUnlimited, unlimitedCard } from '../index.ts';
import { Table } from '../table/table.ts';
import { starters, twinSunsStarters } from '../unlimited/decks/starters.ts';
import { tournamentLists } from '../unlimited/field/tournament-lists.ts';

const deckAt = (all, number) => all[number % all.length].deck;
const twoDecks = (number) => [deckAt(starters, number), deckAt(tournamentLists, 7 * number + 3)];

const KINDS = {
  Unlimited: [playableUnlimited, startUnlimited, resumeUnlimited, (number) => ({ decks: twoDecks(number) })],
  'Twin Suns for three': [
    playableUnlimited,
    startUnlimited,
    resumeUnlimited,
    (number) => ({ format: 'twin-suns', decks: [0, 1, 2].map((seat) => deckAt(twinSunsStarters, number + seat)) }),
  ],
  'Star Realms': [playableRealms, startRealms, resumeRealms, () => ({ sets: ['all'], missions: true })],
  Hydra: [playableRealms, startRealms, resumeRealms, () => ({ format: 'hydra', sets: ['core', 'crisis'] })],
  'a challenge': [playableRealms, startRealms, resumeRealms, () => ({ challenge: 'nemesis-beast', players: 2 })],
};

/** Seldom the last option, which passes or ends the turn, so that games reach their cards. */
function move(game, random) {
  const seat = game.deciding[random.below(game.deciding.length)];
  const options = game.options(seat);
  const { key } = options[random.below(Math.max(1, options.length - Math.sign(random.below(8))))];
  game.answer(seat, key);
  return { seat, key };
}

const json = (value) => JSON.parse(JSON.stringify(value ?? null));

/** The options after which the first seat to decide is asked again, having been shown nothing. */
const quietOptions = (moment) =>
  [...moment.open[0].options.keys()].filter((option) => {
    const { seat } = moment.open[0];
    const next = moment.after({ seat, option });
    return !next.isBetweenSteps && next.questionFor(seat) && next.told.canGoBack(seat);
  });

describe.each(Object.entries(KINDS))('%s', (_, [playable, start, resume, settingsFor]) => {
  test('with or without a record, it is the game that a table plays', () => {
    const settings = { ...settingsFor(5), seed: 's' };
    const [game, random] = [start({ ...settings, record: false }), Random.from('moves')];
    const players = (game.view(0).sides ?? game.view(0).players).map((_, seat) => ({ name: `Player ${seat + 1}` }));
    const table = Table.open(playable.game, { setup: settings, players, seed: 's' });
    for (let moves = 0; moves < 150 && !game.result; moves++) {
      expect(game.deciding).toEqual(table.deciding);
      const { kind, options } = table.prompt(game.deciding[0]);
      expect({ ...game.prompt(game.deciding[0]) }).toEqual({
        kind,
        options: options.map(({ key, kind }) => ({ key, kind })),
      });
      if (moves % 25 === 0) expect(game.options(game.deciding[0])[0].label).toBe(options[0].label);
      const { seat, key } = move(game, random);
      table.play(seat, { type: 'answer', key });
    }
    const record = game.record();
    expect(json(record)).toEqual(json(table.record()));
    const resumed = resume(JSON.stringify(record));
    for (const each of [game, resumed])
      for (let i = 0, same = Random.from('on'); i < 9 && !each.result; i++) move(each, same);
    expect(json([resumed.record(), resumed.log('all')])).toEqual(json([game.record(), game.log('all')]));
  });

  test('at any question a fork looks the same to its seat, plays on, and leaves the game alone', () => {
    const [game, random] = [start({ ...settingsFor(11), seed: 1, record: false }), Random.from('forks')];
    const untouched = game.clone();
    const played = [];
    for (let moves = 0; moves < 90 && !game.result; moves++) {
      const seat = random.below(2);
      const fork = game.fork(seat, moves);
      expect([fork.view(seat), fork.log(seat)]).toEqual([game.view(seat), game.log(seat)]);
      // A teammate's half-made move is withdrawn, which can leave the seat something to decide.
      if (game.prompt(seat)) expect(json(fork.prompt(seat))).toEqual(json(game.prompt(seat)));
      expect(fork.log('all')).toEqual(game.log(seat));
      const again = fork.fork(1 - seat, 'again');
      for (const each of [fork, again]) for (let i = 0; i < 6 && !each.result; i++) move(each, random);
      played.push(move(game, random));
    }
    for (const { seat, key } of played) untouched.answer(seat, key);
    expect([untouched.view('all'), untouched.log('all')]).toEqual([game.view('all'), game.log('all')]);
  });

  test('two games that differ only in what a seat may not know give it the same turn, encoding, chance and forks', () => {
    const { rules } = playable.game;
    const compared = { differing: 0, midStep: 0 };
    const property = fc.property(fc.nat(), fc.integer({ min: 8, max: 90 }), (number, moves) => {
      const [game, random] = [start({ ...settingsFor(number), seed: number, record: false }), Random.from(`${number}`)];
      const willDo = (moment) => moment.isBetweenSteps && (number % 2 === 0 || quietOptions(moment).length > 0);
      for (let i = 0; !game.result && (i < moves || !willDo(LiveGame.momentOf(game))); i++) move(game, random);
      fc.pre(!game.result);
      const [seat] = game.deciding;
      const real = LiveGame.momentOf(game).state;
      const states = [rules.copy(real), rules.copy(real)];
      rules.redeal(states[1], seat, random);
      const turns = [];
      const games = states.map((state, world) => {
        const pilots = Array(playable.game.seatsIn(state)).fill(undefined);
        // The luck to come is hidden too.
        const moment = Moment.from(playable, { state, lines: () => [] }, stepSeeds(`world ${world}`));
        return { moment, arrangement: { pilots, seed: `${world}`, effort: 1, isSpoken: true } };
      });
      const handed = ({ moment, arrangement }) => {
        const agent = (turn) => void turns.push(turn) ?? new Promise(() => {});
        const pilots = arrangement.pilots.with(seat, { name: 'It', agent, seconds: 0.001 });
        const live = new LiveGame(moment, { ...arrangement, pilots }, { seq: 0, resigned: [] });
        const turn = turns.at(-1);
        const fork = turn.fork(7);
        const whole = json([turn, fork.view('all'), live.fork(seat, 7).view('all'), live.chance(seat)]);
        for (let i = 0, same = Random.from('same'); i < 12 && !fork.result; i++) move(fork, same);
        return [whole, encode(turn), live.encode(seat), json([fork.view('all'), fork.log('all')])];
      };
      const [one, other] = games;
      if (JSON.stringify(one.moment.told.view('all')) !== JSON.stringify(other.moment.told.view('all')))
        compared.differing++;
      expect(handed(one)).toEqual(handed(other));
      for (const option of quietOptions(one.moment).slice(0, 1)) {
        const [next, otherNext] = games.map((each) => ({ ...each, moment: each.moment.after({ seat, option }) }));
        expect(handed(next)).toEqual(handed(otherNext));
        compared.midStep++;
      }
    });
    fc.assert(property, { seed: 22, numRuns: Number(process.env.STARDECK_RUNS ?? 6) });
    expect(compared.differing).toBeGreaterThan(2);
    expect(compared.midStep).toBeGreaterThan(0);
  });
});

test('forks are dealt afresh, by their seed, in the middle of a prompt too', () => {
  const game = startUnlimited({ decks: twoDecks(0), first: 0, seed: 1 });
  const enemyHand = (each) => each.view('all').sides[1].hand.cards.map(({ id }) => id);
  expect(game.prompt(0).kind).toBe('mulligan');
  expect(enemyHand(game.fork(0, 1))).toEqual(enemyHand(game.fork(0, 1)));
  expect(new Set([game, game.fork(0, 1), game.fork(0, 2)].map((each) => `${enemyHand(each)}`)).size).toBe(3);
  expect(() => game.fork(0).record()).toThrow('A fork has no record');
});

test('a secret answer is asked again in a fork, unless it is the seat’s own', () => {
  const game = startUnlimited({ decks: twoDecks(0), first: 0, seed: 1 });
  game.answer(0, 'keep');
  game.answer(1, 'keep');
  game.answer(1, game.options(1)[2]);
  expect([game.deciding, game.fork(0).deciding, game.fork(1).deciding]).toEqual([[0], [0, 1], [0]]);
});

test('another seat that must pick from its hand is offered the hand of the fork', () => {
  let seen = 0;
  for (let seed = 0; seen < 3; seed++) {
    const [game, random] = [
      startRealms({ sets: ['core', 'crisis-events'], seed, record: false }),
      Random.from('picks'),
    ];
    for (let moves = 0; moves < 200 && !game.result; moves++, move(game, random)) {
      const [seat] = game.deciding;
      if (game.prompt(seat).kind === 'turn' || !game.options(seat).some(({ key }) => key.startsWith('hand:'))) continue;
      const fork = game.fork(1 - seat, seen++);
      const offered = fork.options(seat).flatMap(({ card, zone }) => (zone === 'hand' ? card : []));
      expect(offered.sort()).toEqual([...new Set(fork.view(seat).players[seat].hand)]);
    }
  }
});

test('in a search of its deck, another seat is offered what fits in the fork, wherever the cards truly lie', () => {
  const card = 'mon-mothma-voice-of-the-rebellion';
  const side = { base: { card: 'echo-base' }, leader: { card: 'luke-skywalker-faithful-friend' }, deck: ['wampa*9'] };
  const cards = ['battlefield-marine', 'alliance-x-wing', 'open-fire', 'vanquish', 'takedown', 'waylay', 'repair'];
  const offers = [cards, cards.toReversed()].map((order) => {
    const hidden = { hand: [card, 'rebel-pathfinder', ...order.slice(0, 2)], deck: order.slice(2) };
    const players = [
      side,
      { ...side, ...hidden, resources: { ready: 12, cards: ['battlefield-marine*6', 'resupply*6'] } },
    ];
    const game = startUnlimited({ position: { active: 1, initiative: 1, players }, seed: 1 });
    game.answer(1, `play:${card}`);
    return [1, 2, 3, 4, 5, 6].map((seed) => {
      const fork = game.fork(0, seed);
      expect([fork.deciding, fork.view(0), fork.log(0)]).toEqual([[1], game.view(0), game.log(0)]);
      return fork.options(1).flatMap((option) => option.card?.id ?? []);
    });
  });
  expect(offers[0]).toEqual(offers[1]);
  expect(offers.flat(2).length).toBeGreaterThan(0);
  expect(offers.flat(2).filter((id) => !unlimitedCard(id).traits.includes('Rebel'))).toEqual([]);
});

test.each([
  ['alone', true],
  ['beside a program', false],
])('turns that are kept still show their own moment once the game has gone on, %s', (_, isAlone) => {
  const play = (note) => {
    const random = Random.from('kept');
    const pick = (options) => options[random.below(options.length)];
    const agent = (turn) => note(turn) && pick(turn.options);
    const game = startUnlimited({
      decks: twoDecks(2),
      seed: 2,
      record: false,
      bots: isAlone ? [agent, 'easy'] : [agent],
    });
    while (!game.result) game.answer(1, pick(game.options(1)));
    return game.log('all');
  };
  const shown = (turn) => json([turn.view, turn.prompt, turn.fork(1).view('all')]);
  const [atOnce, kept] = [[], []];
  const log = play((turn) => atOnce.push(shown(turn)));
  expect(play((turn) => kept.push(turn))).toEqual(log);
  expect(kept.toReversed().map(shown).reverse()).toEqual(atOnce);
});
