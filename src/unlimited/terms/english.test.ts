import { expect, it } from 'vitest';
import { faceOf } from '../catalogue.ts';
import { Voice } from '../rules/voice.ts';
import { asAlternatives, inOneSentence } from './english.ts';
import * as t from './index.ts';

const said = (term) => term.say(new Voice('this unit'));

it('phrases are joined at a word only if they differ in no other', () => {
  expect(asAlternatives(['you play a unit', 'you create a unit'])).toBe('you play or create a unit');
  expect(asAlternatives(['you play a unit', 'you create a token'])).toBeUndefined();
  expect(asAlternatives(['you play', 'you play a unit'])).toBeUndefined();
});

it.each([
  [['deal 1 damage to a unit', 'deal 2 damage to a base'], 'deal 1 damage to a unit and 2 damage to a base'],
  [['give a Shield token to a unit', 'give a Spy token to it'], 'give a Shield token and a Spy token to a unit'],
  [['heal 1 damage from a unit', 'deal 1 damage to it'], 'heal 1 damage from a unit and deal 1 damage to it'],
])('a shared verb or recipient is said once: %j', (clauses, sentence) => {
  expect(inOneSentence(clauses)).toBe(sentence);
});

it.each([
  ['2 or more enemy units were defeated this phase', t.happened(t.isDefeated(t.unit(t.enemy)), t.atLeast(2))],
  ['you drew 3 or more cards this phase', t.happened(t.draws(t.you, t.card()), t.atLeast(3))],
  ['draw a card for each event that you played this phase', t.draw(t.timesHappened(t.plays(t.you, t.event())))],
  ['a unit with less power than this unit', t.unit(t.having(t.power, t.lessThan(t.its(t.power, t.self))))],
  ['heal up to 2 damage from a base', t.heal(t.upTo(2), t.a(t.base()))],
  ["choose a base. It can't be healed this phase", t.forPhase(t.a(t.base()), t.cantBeHealed)],
  [
    'search the top 3 cards of your deck for an event. Put it on the top of your deck',
    t.using(t.search(3, t.a(t.event())), (found) => t.putOn('top', found)),
  ],
  [
    'discard the top 2 cards of your deck. You may play them from the discard pile this phase. Each costs 1 less',
    t.using(t.discard(t.topCards(2)), (cards) => t.allowPlaying(cards, t.costsLess(1))),
  ],
])('says "%s"', (text, term) => {
  expect(said(term)).toBe(text);
});

it('a lasting effect tells bots whether its pick is a friend or a foe', () => {
  const intentOf = (change) => t.forPhase(t.a(t.unit()), change).intent;
  const harms = [
    t.gets(-1, 0),
    t.gets(0, -1),
    t.losesAbilities(),
    t.cantAttack,
    t.Bounty(t.draw()),
    t.printedAs({ hp: 1 }),
  ];
  expect(harms.map(intentOf)).toEqual(harms.map(() => -1));
  expect([t.gets(1, 0), t.Sentinel, t.cantBeAttacked].map(intentOf)).toEqual([1, 1, 1]);
});

it.each([
  ['darth-vader-victor-squadron-leader', '**When Deployed as an upgrade:** Create 2'],
  ['boss-nass-otoh-gunga-boss', 'If you do, create a Beast token, then give a Shield token to it.'],
  ['the-warrior-deft-duelist', 'Play a unit with 3 or less power from your hand.'],
  ['mother-talzin-the-time-has-come', 'a Villainy unit that costs 4 or less from your discard pile for free.'],
  ['arms-deal', 'You draw 2 cards and an opponent draws 2 cards.'],
  ['grand-moff-tarkin-taking-krennics-achievement', 'Its owner takes it back when this unit leaves play.'],
  ['relentless-pursuit', 'It captures an enemy non-leader unit that costs the same or less.'],
])('%s leaves no doubt', (id, words) => {
  const { text, backText } = faceOf(id);
  expect([...text, ...backText].join(' ')).toContain(words);
});
