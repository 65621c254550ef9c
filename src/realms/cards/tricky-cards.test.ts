import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

test('Stealth Needle resolves the ship afresh, and the two unlock each other', () => {
  const game = given({ hand: ['ram', 'stealth-needle'] }).do('play:ram', 'play:stealth-needle');
  expect(game.me.inPlay[1]).toMatchObject({ copying: 'ram', factions: ['Blob', 'Machine Cult'] });
  expect(game.do('ally:ram', 'ally:stealth-needle').me.combat).toBe(14);
  expect(game.do('end').me.discard).toEqual(['ram', 'stealth-needle']);
});

test('Stealth Needle makes its own choices, and is blank with nothing to copy', () => {
  const game = given({ hand: ['patrol-mech', 'stealth-needle'] });
  expect(game.do('play:patrol-mech', 'mode:1', 'play:stealth-needle', 'mode:2').me).toMatchObject({
    trade: 3,
    combat: 5,
  });
  expect(
    given({ hand: ['stealth-needle'], inPlay: ['blob-wheel'] }).do('play:stealth-needle').me.inPlay[1].copying,
  ).toBeUndefined();
});

test('Stealth Needle copies a scrapped Explorer, and is itself scrapped for good', () => {
  const game = given({ hand: ['explorer', 'stealth-needle'] });
  game.do('play:explorer', 'scrap:explorer', 'play:stealth-needle', 'scrap:stealth-needle');
  expect(game.me).toMatchObject({ trade: 4, combat: 4 });
  expect(game.view).toMatchObject({ explorers: 11, scrapHeap: ['stealth-needle'] });
});

test('Stealth Tower copies any base, even behind an outpost, for one turn', () => {
  const game = given({ inPlay: ['stealth-tower'], hand: ['ram'] }, { inPlay: ['war-world', 'the-hive'] });
  game.do('primary:stealth-tower', 'base:1:the-hive', 'primary:stealth-tower', 'play:ram');
  expect([game.me.combat, game.starting('ally')]).toEqual([8, ['ally:stealth-tower', 'ally:ram']]);
  expect(game.do('end').me).toMatchObject({ guarded: true, inPlay: [{ factions: ['Machine Cult'] }] });
  expect(game.do('end', 'primary:stealth-tower').keys()).toEqual(['base:1:war-world', 'base:1:the-hive']);
});

test('Stealth Tower takes on a passive effect, but is not a card played of that faction', () => {
  const mech = given({ inPlay: ['stealth-tower'], hand: ['cutter'] }, { inPlay: ['mech-world'] });
  expect(mech.do('play:cutter', 'primary:stealth-tower').keys()).toContain('ally:cutter');
  const blob = given({ hand: ['stealth-tower'] }, { inPlay: ['blob-world'] });
  expect(blob.do('play:stealth-tower', 'primary:stealth-tower', 'primary:stealth-tower', 'mode:2').me.hand).toEqual([]);
});

test('Mech World is one ally of every faction', () => {
  const game = given({ inPlay: ['mech-world'], hand: ['cutter', 'hive-queen', 'ram'] });
  expect(game.do('play:cutter', 'play:hive-queen').starting('ally')).toEqual(['ally:cutter', 'ally:hive-queen']);
  expect(game.starting('double')).toEqual([]);
  expect(game.do('play:ram').starting('double')).toEqual(['double-ally:hive-queen']);
});

test('Fleet HQ gives combat for ships played after it, and not for bases', () => {
  const game = given({ hand: ['scout', 'scout', 'fleet-hq', 'blob-wheel'] });
  expect(game.do('play:scout', 'play:fleet-hq', 'play:scout', 'play:blob-wheel').me.combat).toBe(1);
});

test('Command Center counts only ships played as Star Empire', () => {
  const game = given({ inPlay: ['command-center'], hand: ['star-barge', 'stealth-needle', 'merc-cruiser'] });
  expect(game.do('play:star-barge', 'play:stealth-needle').me.combat).toBe(2);
  expect(game.do('play:merc-cruiser', 'star-empire').me.combat).toBe(9);
});

test('Blob World counts Blob cards played so far: itself and scrapped ones, but no old base, copy or Mech World', () => {
  const game = given({ inPlay: ['the-hive'], hand: ['blob-world', 'ram', 'stealth-needle', 'mech-world'] });
  game.do('play:blob-world', 'play:ram', 'scrap:ram', 'play:stealth-needle', 'play:mech-world');
  expect(game.do('primary:blob-world', 'mode:2').me.handSize).toBe(2);
  expect(game.keys()).not.toContain('primary:blob-world');
});

test('Brain World scraps first, from either pile, and then draws as many', () => {
  const game = given({
    inPlay: ['brain-world'],
    hand: ['viper'],
    discard: ['viper'],
    deck: ['ram', 'cutter', 'scout'],
  });
  expect(game.do('primary:brain-world', 'hand:viper').keys()).toEqual(['discard:viper', 'done']);
  expect(game.do('discard:viper').me.hand).toEqual(['cutter', 'ram']);
});

test('Machine Base draws and then must scrap from hand, perhaps the card just drawn', () => {
  const game = given({ inPlay: ['machine-base'], discard: ['viper'], deck: ['ram'] });
  expect(game.do('primary:machine-base').keys()).toEqual(['hand:ram']);
});

test.each([
  ['Junkyard', { inPlay: ['junkyard'] }, 'primary:junkyard'],
  ['The Oracle', { inPlay: ['the-oracle'] }, 'primary:the-oracle'],
])('%s can be left unused, but once used must scrap', (_, side, key) => {
  const game = given({ ...side, hand: ['ram'] });
  expect(game.keys()).toContain('end');
  expect(game.do(key).keys()).toEqual(['hand:ram']);
});

test("Patrol Mech's ally must scrap, and never reaches a card in play", () => {
  const game = given({ inPlay: ['battle-station'], hand: ['patrol-mech', 'scout'], discard: ['ram'] });
  expect(game.do('play:patrol-mech', 'mode:1', 'ally:patrol-mech').keys()).toEqual(['hand:scout', 'discard:ram']);
});

test('Recycling Station discards before it draws, so the same cards can come back', () => {
  const game = given({ inPlay: ['recycling-station'], hand: ['ram', 'viper'], deck: [] });
  expect(game.do('primary:recycling-station', 'mode:2', 'hand:ram').me.hand).toEqual(['viper']);
  expect(game.do('hand:viper').me.hand).toEqual(['ram', 'viper']);
});

test.each([
  ['embassy-yacht', [], { handSize: 0 }, { handSize: 2 }],
  ['orbital-shuttle', [], { handSize: 0, authority: 50 }, { handSize: 1, authority: 54 }],
  ['defense-bot', ['done'], { combat: 1 }, { combat: 9 }],
])('%s counts bases as it is played, outposts but not heroes', (id, answers, without, withTwo) => {
  const start = () => given({ hand: [id, 'war-world'], inPlay: ['blob-wheel', 'ram-pilot'], discard: ['scout'] });
  expect(start().do(`play:${id}`, ...answers, 'play:war-world').me).toMatchObject(without);
  expect(start().do('play:war-world', `play:${id}`, ...answers).me).toMatchObject(withTwo);
});

test.each([
  ['lancer', 0, 4],
  ['lancer', 1, 6],
  ['obliterator', 1, 7],
  ['obliterator', 2, 13],
])('%s against %i bases gives %i combat', (id, bases, combat) => {
  expect(given({ hand: [id] }, { inPlay: many(bases, 'blob-wheel') }).do(`play:${id}`).me.combat).toBe(combat);
});

test('Central Station counts bases when it is used, itself among them', () => {
  const start = () => given({ inPlay: ['central-station', 'blob-wheel'], hand: ['war-world'] });
  expect(start().do('primary:central-station').me.authority).toBe(50);
  expect(start().do('play:war-world', 'primary:central-station').me).toMatchObject({ authority: 54, handSize: 1 });
});

test('Blob Destroyer may destroy, scrap, do both or do neither', () => {
  const start = () =>
    given({ inPlay: ['blob-wheel'], hand: ['blob-destroyer'] }, { inPlay: ['war-world'] }).do(
      'play:blob-destroyer',
      'ally:blob-destroyer',
    );
  const outcome = (game) => [game.inPlay(1).length, game.view.scrapHeap.length];
  expect(outcome(start().do('done', 'done'))).toEqual([1, 0]);
  expect(outcome(start().do('done', 'row:dreadnaught'))).toEqual([1, 1]);
  expect(outcome(start().do('base:1:war-world', 'done'))).toEqual([0, 0]);
  expect(outcome(start().do('base:1:war-world', 'row:dreadnaught'))).toEqual([0, 1]);
});

test('Supply Depot chooses for each card discarded', () => {
  const game = given({ inPlay: ['supply-depot'], hand: ['scout', 'scout'] });
  expect(game.do('primary:supply-depot', 'hand:scout', 'hand:scout', 'mode:1', 'mode:2').me).toMatchObject({
    trade: 2,
    combat: 2,
  });
});

test('The Incinerator counts scraps from hand and discard pile by any effect, but not from play', () => {
  const game = given({ inPlay: ['the-incinerator'], hand: ['trade-bot', 'explorer'], discard: many(2, 'scout') });
  game.do(
    'play:explorer',
    'scrap:explorer',
    'play:trade-bot',
    'discard:scout',
    'primary:the-incinerator',
    'discard:scout',
  );
  expect(game.do('ally:the-incinerator').me.combat).toBe(2 + 4);
});

test('Reclamation Station counts its owner’s scrapped cards and itself, but not the trade row’s', () => {
  const game = given({ inPlay: ['reclamation-station', 'blob-wheel'], hand: ['blob-miner'], discard: ['scout'] });
  game.do('play:blob-miner', 'row:dreadnaught', 'scrap:blob-wheel', 'primary:reclamation-station');
  expect(game.do('scrap:reclamation-station').me.combat).toBe(9);
});

test('Pulverizer and Neural Nexus give the printed cost', () => {
  expect(given({ hand: ['pulverizer'] }).do('play:pulverizer', 'row:dreadnaught').me.combat).toBe(7);
  const nexus = (id) => given({ inPlay: ['neural-nexus'], discard: [id] }).do('primary:neural-nexus').me.combat;
  expect([nexus('scout'), nexus('ram')]).toEqual([0, 3]);
});

test('Mobile Market comes back in time to be drawn', () => {
  const game = given({ inPlay: ['mobile-market'], deck: ['scout'] }).do('scrap:mobile-market');
  expect(game.view.scrapHeap).toEqual(['mobile-market']);
  expect(game.do('end').me.hand).toEqual(['mobile-market', 'scout']);
  expect(game.view.scrapHeap).toEqual([]);
});

test('Mega Mech obeys outposts, and a base of its owner’s can be played and used again', () => {
  const game = given({ hand: ['mega-mech'], inPlay: ['blob-wheel'] }, { inPlay: ['the-hive', 'war-world'] });
  expect(game.do('primary:blob-wheel', 'play:mega-mech').keys()).toEqual([
    'base:1:war-world',
    'base:0:blob-wheel',
    'done',
  ]);
  expect(game.do('base:0:blob-wheel', 'play:blob-wheel', 'primary:blob-wheel').me.combat).toBe(8);
});

test('Death World scraps only the other three factions, and draws only if it did', () => {
  const start = () =>
    given({ inPlay: ['death-world'], discard: ['scout', 'ram', 'cutter', 'blob-bot'] }).do('primary:death-world');
  expect(start().keys()).toEqual(['discard:cutter', 'discard:blob-bot', 'done']);
  expect([start().do('done').me.handSize, start().do('discard:cutter').me.handSize]).toEqual([0, 1]);
});

test('Warpgate Cruiser gives combat for any number of discards, and then draws', () => {
  const game = given({ hand: ['warpgate-cruiser', ...many(4, 'viper')] });
  game.do('play:warpgate-cruiser', ...many(3, 'hand:viper'), 'done');
  expect(game.me).toMatchObject({ combat: 6, hand: ['scout', 'viper'] });
});

test('a player who chooses themselves discards at once', () => {
  const game = given({ inPlay: ['cunning-captain'], hand: ['viper'] });
  expect(game.do('scrap:cunning-captain', 'player:0', 'hand:viper').me.discard).toEqual(['viper']);
});
