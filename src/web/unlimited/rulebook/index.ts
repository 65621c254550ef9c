import type { Rulebook } from '../../learn/rules/topic.ts';
import { abilities, triggers } from './abilities.ts';
import { actions } from './actions.ts';
import { cards } from './cards.ts';
import { formats, game } from './game.ts';
import { keywords } from './keywords.ts';
import { vocabulary } from './vocabulary.ts';

export const unlimitedRules: Rulebook = {
  note: 'An unofficial account in our own words. The numbers lead to the publisher’s Comprehensive Rules 8.0, which settle any doubt; Fortify, Weakness and Beast come from reports of version 9.0.',
  chapters: [game, actions, cards, keywords, triggers, abilities, vocabulary, formats],
};
