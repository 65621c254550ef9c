import { expect, test } from 'vitest';
import { Match } from '../../core/match.ts';
import { Random } from '../../core/random.ts';
import { shippedRatings } from '../../table/shipped-ratings.ts';
import { copiesOf } from '../decks/deck-list.ts';
import { factsOf } from '../decks/lookup.ts';
import { unmatchedAspects } from '../decks/statistics.ts';
import { suggestDeck } from './build.ts';
import { draft, picksOf } from './draft.ts';
import { botPick } from './drafter.ts';
import { draftedPool, isDrafted, openPod, podView, withPick } from './pod.ts';
import { poolProblems } from './pool.ts';

const ratings = shippedRatings();

function draftedTo(turn, seats) {
  const match = new Match(draft, draft.start({ set: 'LOF', seats }), () => 'deal');
  while (!match.result && match.settled.turn < turn)
    for (const seat of match.deciding) match.answer(seat, match.prompt(seat).options[0].key);
  return match;
}

test.each([
  ['leaders', 0, 3],
  ['the first pack', 3, 1],
  ['the second pack', 17, 3],
  ['the third pack', 31, 1],
])('the rest of %s, at turn %i, goes from seat 0 to seat %i of four', (_, turn, next) => {
  const [, ...rest] = draftedTo(turn, 4).view(0).pack;
  expect(draftedTo(turn + 1, 4).view(next).pack).toEqual(rest);
});

test.each([2, 5, 8])(
  '%i drafters end with all that was opened, and each pick came from a pack that was seen',
  (seats) => {
    const opened = draftedTo(0, seats).settled.packs.flat(2).sort();
    const match = draftedTo(45, seats);
    const pools = Array.from({ length: seats }, (_, seat) => match.view(seat).picks);
    expect(pools.flat().sort()).toEqual(opened);
    const { seen, picks } = match.view(1);
    expect(seen.map((pack) => pack[0])).toEqual(picks);
    expect(seen.map((pack) => pack.length).slice(0, 5)).toEqual([3, 2, 1, 14, 13]);
  },
);

test('a seat sees the same whatever the cards that it does not know, and others read no pick of its own', () => {
  const match = draftedTo(22, 3);
  const other = draft.copy(match.settled);
  draft.redeal(other, 1, Random.from('other'));
  expect(picksOf(other, 0)).not.toEqual(picksOf(match.settled, 0));
  expect(draft.view(other, 1)).toEqual(match.view(1));
  expect(draft.view(other, 'spectator')).toEqual(match.view('spectator'));
  expect(match.log(1).filter(({ text }) => text.startsWith('{0}') && text.includes('[['))).toHaveLength(3);
});

test('a pod goes on from its JSON, and a repeated pick does nothing', () => {
  let pod = openPod({ set: 'SOR', seats: 3 }, [1, 2], 'pod', ratings);
  while (!isDrafted(pod)) {
    const { turn, pack } = podView(pod, 0);
    pod = JSON.parse(JSON.stringify(withPick(pod, 0, turn, pack[0], ratings)));
    expect(withPick(pod, 0, turn, pack[0], ratings)).toBe(pod);
  }
  expect(() => draft.restore({ ...pod.draft, seats: 4 })).toThrow('cannot be read');
});

test('bots settle into aspects', () => {
  const pod = openPod({ set: 'ASH', seats: 8 }, [0, 1, 2, 3, 4, 5, 6, 7], 'bots', ratings);
  const cards = pod.bots.flatMap((seat) => {
    const list = suggestDeck(draftedPool(pod, seat), ratings);
    expect(poolProblems(list, draftedPool(pod, seat))).toEqual([]);
    return copiesOf(list.main).map((id) => unmatchedAspects(factsOf(id), list).length);
  });
  expect(cards.filter((icons) => icons === 0).length / cards.length).toBeGreaterThan(0.7);
});

test('of cards rated alike, a bot takes the one on its aspects, then the arena and cost that it lacks', () => {
  const flat = { ...ratings, synergy: 0, sets: {} };
  const leaders = Array(3).fill('sabine-wren-galvanized-revolutionary');
  const takes = (pack, picks) => botPick('SOR', pack, [...leaders, ...Array(20).fill(picks)], flat);
  expect(takes(['cloud-city-wing-guard', 'mercenary-company'], 'battlefield-marine')).toBe('mercenary-company');
  expect(takes(['wampa', 'disabling-fang-fighter'], 'wampa')).toBe('disabling-fang-fighter');
  expect(takes(['wampa', 'partisan-insurgent'], 'wampa')).toBe('partisan-insurgent');
});
