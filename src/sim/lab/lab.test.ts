import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../core/random.ts';
import { countOf, sizeOf } from '../../unlimited/decks/deck-list.ts';
import { findStarter } from '../../unlimited/decks/starters.ts';
import { tournamentLists } from '../../unlimited/field/tournament-lists.ts';
import { cardReports, verdictOnCard } from '../card-report.ts';
import { playBatch } from '../tally.ts';
import { playTask, THIS_THREAD } from '../task.ts';
import { readCandidates } from './candidates.ts';
import { bestOfThree, fieldInquiry, fieldResults, startFieldTest } from './field.ts';
import { pursue } from './inquiry.ts';
import { choiceResults, dealHand, handInquiry, handWith, startHandTest, verdictOnHand } from './mulligan.ts';
import { plansOfSideboarding, sideboardingInquiry, startSideboarding } from './sideboarding.ts';
import { listWithSwap, swapped } from './swaps.ts';
import { measuredOf, startTuning, tuningInquiry } from './tuning.ts';

const [luke, vader] = ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).deck);
const terms = (games, seed = 's') => ({ bot: 'random', seed, budget: { unit: 'games', amount: games } });

/** Stands in for the games, so that the truth is known. Each of the first 14 cards adds its `worth` to the chance. */
const modelled = (worth, idle) => ({
  count: 1,
  batchMilliseconds: 1000,
  async play(task) {
    const { decks, field, salt = '', withUses, hand } = task.plan;
    const against = (field?.[0].deck ?? decks[1]).leader;
    const { cards } = decks[0];
    const play = (game, seed) => {
      const random = Random.from(`${seed}${salt} ${game}`);
      const early = Array.from({ length: 14 }, () => cards[random.below(cards.length)]);
      const chance = [...early, `resources ${hand?.resources}`].reduce((sum, id) => sum + worth(id, against), 0.5);
      // A changed card changes the game's luck, even if it is no better.
      const luck = Random.from(`${seed}${salt} ${game} ${early}`).below(1000) / 1000;
      const wins = Number(luck < chance);
      const use = { seen: 1, played: 1, resourced: 0, early: 1, earlyWins: wins };
      const uses = withUses && [
        Object.fromEntries(early.map((id) => [id, { ...use, played: Number(id !== idle) }])),
        {},
      ];
      return { winners: [1 - wins], first: game % 2, counts: {}, uses };
    };
    return { tally: playBatch(play, task), milliseconds: 1 };
  },
});

async function answered(inquiry, start, lanes, blocks = Infinity) {
  let state = start;
  for await (state of pursue(inquiry, start, lanes, new AbortController().signal)) if (--blocks === 0) break;
  return state;
}

describe('tuning', () => {
  const planted = { ...luke, cards: [...luke.cards.slice(3), 'confiscate', 'confiscate', 'confiscate'] };
  const question = {
    deck: planted,
    spares: [{ id: 'wampa', count: 3 }],
    field: [{ deck: vader, weight: 1 }],
    goal: 'swaps',
  };

  test('finds the one swap that gains, and its interval holds the true gain', async () => {
    const lanes = modelled((id) => (id === 'confiscate' ? -0.15 : 0));
    const [best] = measuredOf(await answered(tuningInquiry, startTuning(question, terms(5000)), lanes));
    expect(best).toMatchObject({ swaps: [{ out: 'confiscate', in: 'wampa', copies: 3 }], clear: true });
    const truth = (0.15 * 3 * 14) / 50;
    expect([best.low < truth, truth < best.high]).toEqual([true, true]);
  });

  test('takes out a card that is never played, though its cost is lost in the noise', async () => {
    const lanes = modelled((id) => (id === 'confiscate' ? -0.02 : 0), 'confiscate');
    for (let seed = 0; seed < 10; seed++) {
      const [best] = measuredOf(await answered(tuningInquiry, startTuning(question, terms(600, `${seed}`)), lanes));
      expect(best).toMatchObject({ swaps: [{ out: 'confiscate' }], idle: true });
    }
  });

  test('takes out a card that does harm before one that is never played', async () => {
    const lanes = modelled((id) => (id === 'alliance-x-wing' ? -0.25 : 0), 'confiscate');
    const [best] = measuredOf(await answered(tuningInquiry, startTuning(question, terms(5000)), lanes));
    expect(best).toMatchObject({ swaps: [{ out: 'alliance-x-wing' }], clear: true, idle: false });
  });

  test('does not report luck as gain', async () => {
    let claims = 0;
    for (let seed = 0; seed < 20; seed++) {
      const tuning = await answered(
        tuningInquiry,
        startTuning(question, terms(600, `${seed}`)),
        modelled(() => 0),
      );
      expect(measuredOf(tuning)).toHaveLength(3);
      claims += Number(measuredOf(tuning).some(({ clear }) => clear));
    }
    expect(claims).toBeLessThanOrEqual(2);
  });

  test('gives the same answer when it is stored and taken up again', async () => {
    const start = startTuning(question, terms(40));
    const stored = JSON.stringify(await answered(tuningInquiry, start, THIS_THREAD, 3));
    const [resumed, whole] = [
      await answered(tuningInquiry, JSON.parse(stored), THIS_THREAD),
      await answered(tuningInquiry, start, THIS_THREAD),
    ];
    expect(measuredOf(resumed)).toHaveLength(3);
    expect(measuredOf(resumed)).toEqual(measuredOf(whole));
  });

  test('plans for each opponent apart', async () => {
    const lanes = modelled((id, against) => (id !== 'wampa' ? 0 : against === vader.leader ? 0.2 : -0.2));
    const opponents = Object.entries({ vader, luke }).map(([name, deck]) => ({ name, deck }));
    const state = await answered(sideboardingInquiry, startSideboarding(question, opponents, terms(3000)), lanes);
    expect(plansOfSideboarding(state)).toMatchObject([
      { opponent: 'vader', swaps: [{ in: 'wampa' }], clear: true },
      { opponent: 'luke', swaps: [], clear: false },
    ]);
  });

  test('a swap leaves the other cards in their places, and a list its sizes', () => {
    const { list, deck } = tournamentLists[0];
    const swap = { out: list.main.at(-1).id, in: list.sideboard[0].id, copies: 1 };
    expect(swapped(deck, [swap]).cards.filter((id, place) => id !== deck.cards[place])).toEqual([swap.in]);
    const { main, sideboard } = listWithSwap(list, swap);
    expect([sizeOf(main), sizeOf(sideboard), countOf(main, swap.out), countOf(sideboard, swap.out)]).toEqual([
      50, 10, 2, 1,
    ]);
  });

  test('candidates are read like a deck, and held to the copy limit', () => {
    expect(readCandidates('\uFEFF4x Wampa\r\n2 confiscate\r\n', planted)).toEqual({
      spares: [{ id: 'wampa', count: 3 }],
      warnings: [expect.stringContaining('Confiscate is left out')],
    });
    expect(() => readCandidates('3 Wampaa', planted)).toThrow('Wampa');
  });

  test('a candidate that would make a Premier deck illegal is named', () => {
    vi.setSystemTime('2026-12-01');
    onTestFinished(() => vi.useRealTimers());
    expect(readCandidates('2 Vanquish', tournamentLists.at(-1).deck).warnings).toEqual([
      expect.stringMatching(/^Vanquish .* has rotated out of Premier/),
    ]);
  });
});

describe('the card table', () => {
  test('counts what is played and resourced', async () => {
    const deck = { ...luke, cards: [...luke.cards, 'devastator-inescapable', 'devastator-inescapable'] };
    const plan = { decks: [deck, vader], bots: ['easy', 'easy'], withUses: true };
    const { tally } = await playTask({ game: 'unlimited', plan, seed: 's', sides: 2, from: 0, to: 8 });
    const cards = cardReports(deck, tally);
    const [dear, cheap] = ['devastator-inescapable', 'alliance-x-wing'].map((id) =>
      cards.find((card) => card.id === id),
    );
    expect([dear.played, verdictOnCard(dear), cheap.judged]).toEqual([0, 'The bots cannot judge it', true]);
    expect(dear.resourced).toBeGreaterThan(0.5);
    expect(cards.every(({ played, resourced }) => played + resourced <= 1.0001)).toBe(true);
  });

  test('calls no card good on a handful of games', () => {
    const verdictAt = (games) =>
      verdictOnCard({ judged: true, difference: { low: 0.07, high: 1 }, drawn: { games }, notDrawn: { games } });
    expect([verdictAt(2), verdictAt(200)]).toEqual(['', 'Helps']);
  });

  test('a deck that wins only its short games shames none of its cards', async () => {
    // Neither deck can deal damage, so both run out of cards, and the larger lasts longer.
    const idle = (size) => ({ ...luke, cards: ['resupply', ...Array(size).fill('confiscate')] });
    const field = [15, 60].map((size) => ({ deck: idle(size), weight: 1 }));
    const plan = { decks: [idle(40), vader], field, bots: ['random', 'random'], withUses: true };
    const { tally } = await playTask({ game: 'unlimited', plan, seed: 's', sides: 2, from: 0, to: 120 });
    const card = cardReports(idle(40), tally).find(({ id }) => id === 'resupply');
    expect(card.drawn.high).toBeLessThan(card.notDrawn.low);
    expect([card.difference.low < 0, card.difference.high > 0]).toEqual([true, true]);
  });
});

describe('the field', () => {
  test('a best of three follows from who starts', () => {
    expect([bestOfThree(0.5, 0.5), bestOfThree(1, 0)]).toEqual([0.5, 0.5]);
    expect(bestOfThree(0.6, 0.6)).toBeCloseTo(0.648);
  });

  test('is weighted after the games', async () => {
    const lanes = modelled((_, against) => (against === vader.leader ? 1 : -1));
    const field = Object.entries({ vader, luke }).map(([name, deck]) => ({ name, deck }));
    const test = await answered(fieldInquiry, startFieldTest(field.slice(1), field, terms(100)), lanes);
    expect(fieldResults(test, [3, 1])).toMatchObject([{ game: { rate: 0.75 }, bestOfThree: { rate: 0.75 } }]);
    expect(fieldResults(test, [0, 1])[0].game.rate).toBe(0);
  });
});

describe('an opening hand', () => {
  test.each([true, false])('is dealt in every game, and resourced as chosen (initiative: %s)', async (initiative) => {
    const deck = { ...luke, cards: [...Array(44).fill('confiscate'), ...luke.cards.slice(0, 4), 'wampa', 'resupply'] };
    const { cards } = handWith(dealHand(deck, vader, initiative, 's'), deck.cards.slice(-6));
    const hand = { cards, first: initiative ? 0 : 1, resources: ['wampa', 'resupply'] };
    const plan = { decks: [deck, vader], bots: ['random', 'random'], hand, withUses: true };
    const { tally } = await playTask({ game: 'unlimited', plan, seed: 's', sides: 2, from: 0, to: 10 });
    expect(cards.map((id) => tally.uses[0][id].early)).toEqual(Array(6).fill(10));
    expect(hand.resources.map((id) => tally.uses[0][id].resourced)).toEqual([10, 10]);
    expect(tally.starts[hand.first]).toBe(10);
  });

  test('is rated for each choice', async () => {
    const hand = dealHand(luke, vader, true, 's');
    const lanes = modelled((id) => (id === 'resources ' ? 0.3 : 0));
    const results = choiceResults(await answered(handInquiry, startHandTest(hand, terms(1600)), lanes));
    expect([results[0].mulligan, verdictOnHand(results)]).toEqual([true, 'Mulligan this hand.']);
    expect(() => handWith(hand, Array(6).fill(luke.cards[0]))).toThrow('The deck has only');
  });
});
