import { expect, test } from 'vitest';
import { inOneSentence } from './hint-words.ts';

test.each([
  [['Pass'], 'Pass.'],
  [['Attack with Wampa', 'Attack the base'], 'Attack the base with Wampa.'],
  [['Resource Yoda', 'Resource Wampa'], 'Resource Yoda and Wampa.'],
  [['Play Scout', 'Play Viper', 'Play Scout', 'Buy Cutter for 2'], 'Play Scout ×2 and Viper, then buy Cutter for 2.'],
  [['Play Ambusher', 'Yes', 'Attack Wampa'], 'Play Ambusher, then answer “Yes”, then attack Wampa.'],
])('%j is one sentence', (picks, sentence) => {
  expect(inOneSentence(picks)).toBe(sentence);
});
