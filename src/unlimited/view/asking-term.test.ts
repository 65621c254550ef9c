import { expect, test } from 'vitest';
import { Match } from '../../core/match.ts';
import { plainText } from '../../core/text.ts';
import { faceOf } from '../catalogue.ts';
import { given } from '../testing/given.ts';
import { unlimited } from '../unlimited.ts';

/** The prompt that follows playing a card. */
function promptAfter(id, side = {}, other = { units: ['wampa', 'battlefield-marine'] }) {
  const match = new Match(unlimited, given({ ...side, hand: [id, ...(side.hand ?? [])] }, other).state, String);
  match.answer(0, match.prompt(0).options.find(({ card }) => card?.id === id).key);
  const { text, hint, options } = match.prompt(match.deciding[0]);
  return { text: plainText(text), hint, deeds: options.map(({ deed }) => deed), layers: match.view(0).layers };
}

test('a prompt shows only the branch that was taken', () => {
  const firespray = 'fetts-firespray-feared-silhouette';
  expect(promptAfter(firespray, { leader: 'boba-fett-any-methods-necessary' })).toMatchObject({
    text: "Fett's Firespray: Deal 2 indirect damage to a player.",
    hint: undefined,
  });
  expect(promptAfter(firespray).text).toBe("Fett's Firespray: Deal 1 indirect damage to a player.");
});

test('what follows a pick is said with its condition', () => {
  expect(promptAfter('qira-master-of-teras-kasi', { hand: ['wampa'] })).toMatchObject({
    hint: 'If you do, deal 3 damage to a unit.',
    layers: [[{ heading: 'When Played' }]],
  });
  expect(promptAfter('no-good-to-me-dead').hint).toBe("It can't ready this round.");
});

test('yes and no say what they do', () => {
  expect(promptAfter('r2-d2-ignoring-protocol').deeds).toEqual(['Put on the bottom', 'Leave it']);
});

test('so does a card that is to be discarded', () => {
  const deedsOf = (...given) => promptAfter(...given).deeds.map((deed) => deed && plainText(deed));
  expect(deedsOf('qira-master-of-teras-kasi', { hand: ['wampa'] })).toEqual(['Discard Wampa', undefined]);
  expect(deedsOf('no-good-to-me-dead')).toEqual([undefined, undefined]);
});

test('pages need not read a card to know what it offers', () => {
  expect(faceOf('energy-conversion-lab')).toMatchObject({ hasEpicAction: true, deploysAt: undefined });
  expect(faceOf('brain-invaders').hasEpicAction).toBe(false);
  expect(faceOf('boba-fett-any-methods-necessary')).toMatchObject({ deploysAt: 6, canBeUpgrade: true });
  expect(faceOf('phantom-ii-modified-to-dock').canBeUpgrade).toBe(true);
});
