import { expect, test } from 'vitest';
import { realmsRules } from '../../realms/rulebook.ts';
import { KEYWORDS } from '../../unlimited/card/keywords.ts';
import { unlimitedRules } from '../../unlimited/rulebook/index.ts';
import { searchRules } from './search.ts';

const books = { unlimited: unlimitedRules, realms: realmsRules };
const topics = (game, query) => searchRules(books, game, query).found.map(({ topic }) => topic.id);

/** Each question, then the topics that answer it. Model-written and model-labelled. */
const QUESTIONS = {
  unlimited: [
    ['which trigger goes first', 'who-orders-triggers'],
    ['who decides trigger order', 'who-orders-triggers'],
    ['two triggers at the same time', 'who-orders-triggers'],
    ['who goes first', 'setting-up', 'the-initiative'],
    ['How does the mulligan work?', 'setting-up'],
    ['what happens when I run out of cards', 'an-empty-deck'],
    ['can a unit attack the turn I play it', 'ready-and-exhausted', 'units'],
    ['is there a max hand size', 'zones'],
    ['can I respond to my opponent’s event', 'no-responses'],
    ['does an exhausted unit deal damage back', 'attacking', 'ready-and-exhausted'],
    ['can ground units attack space units', 'zones', 'attacking'],
    ['do shields stop indirect damage', 'indirect-damage'],
    ['does overwhelm go through a shield', 'overwhelm'],
    ['can I play off aspect cards', 'the-aspect-penalty'],
    ['what happens when my leader dies', 'leaders'],
    ['can I have two of the same unique', 'unique-cards'],
    ['does raid stack', 'having-a-keyword-twice', 'raid'],
    ['can I act again after passing', 'passing'],
    ['what does claiming initiative do', 'the-initiative'],
    ['both bases destroyed at once', 'winning-and-losing'],
    ['how many cards in a sideboard', 'building-a-deck'],
    ['does damage heal at end of round', 'regroup', 'damage-and-healing'],
    ['can I look at my resources', 'zones'],
    ['sentinal', 'sentinel'],
    ['how does sabotuer work', 'saboteur'],
    ['can ambush hit the base', 'ambush'],
    ['how do I get a captured unit back', 'capture'],
    ['do I have to resource a card every round', 'regroup'],
  ],
  realms: [
    ['who goes first', 'setting-up'],
    ['can I save trade for next turn', 'ending-your-turn'],
    ['when do I shuffle my discard pile', 'reshuffling'],
    ['where do bought cards go', 'buying'],
    ['do I have to kill outposts first', 'outposts'],
    ['does damage stay on a base', 'bases'],
    ['do bases count for ally abilities', 'allies'],
    ['can I go above 50 health', 'authority'],
    ['can I scrap an explorer from the trade row', 'explorers'],
    ['how does stealth needle work', 'copying'],
    ['can I split my combat', 'attacking'],
    ['scraping cards', 'scrapping'],
  ],
};

const asked = Object.entries(QUESTIONS).flatMap(([game, rows]) =>
  rows.map(([question, ...answers]) => ({ game, question, answers })),
);
const rankOf = ({ game, question, answers }) => topics(game, question).findIndex((id) => answers.includes(id)) + 1;

test.each(asked)('$game: "$question" is answered in the first three topics', (each) => {
  expect([1, 2, 3], topics(each.game, each.question).join()).toContain(rankOf(each));
});

test('nine questions in ten are answered by the first topic', () => {
  const missed = asked.filter((each) => rankOf(each) !== 1).map(({ question }) => question);
  expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(asked.length / 10);
});

test('a search finds keywords, numbers, unfinished words and the names that other guides use', () => {
  for (const keyword of Object.keys(KEYWORDS)) expect(topics('unlimited', keyword)[0]).toBe(keyword.toLowerCase());
  expect(topics('unlimited', 'when defeated')[0]).toBe('when-defeated');
  expect(topics('unlimited', ' rule 7.6.11')).toEqual(['nested-triggers']);
  expect(topics('unlimited', 'overw')[0]).toBe('overwhelm');
  expect(topics('realms', 'Prospectors')[0]).toBe('explorers');
  expect(topics('realms', 'lightsaber')).toEqual([]);
  expect(topics('realms', '(*')).toEqual([]);
});

test('the point that answers is marked', () => {
  expect(searchRules(books, 'unlimited', 'mulligan').found[0].point.number).toBe('5.2.1.e');
});

test('another game’s answer is offered only when it is the better one', () => {
  const elsewhere = (game, query) => searchRules(books, game, query).elsewhere?.topic.id;
  expect(elsewhere('realms', 'which trigger goes first')).toBe('who-orders-triggers');
  expect(elsewhere('realms', 'what is sentinel')).toBe('sentinel');
  expect(elsewhere('unlimited', 'how do outposts work')).toBe('outposts');
  expect(elsewhere('realms', 'attacking')).toBeUndefined();
  expect(elsewhere('unlimited', 'who goes first')).toBeUndefined();
});
