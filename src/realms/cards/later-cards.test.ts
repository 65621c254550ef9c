/** The cards of the later sets that put known terms together in a way of their own. */
import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

const RIVAL = { hand: ['scout'] };

test('Blob Builder scraps any of the row before it is refilled, and takes a base of any cost', () => {
  const row = ['ram', 'cutter', 'brain-world'];
  const game = given({ hand: ['blob-builder', 'blob-fighter'], table: { row } });
  game.do('play:blob-builder', 'row:ram', 'row:cutter');
  expect(game.keys()).not.toContain('row:cutter');
  game.do('done').play('blob-fighter').do('ally:blob-builder');
  expect([game.view.scrapHeap, game.me.onTop, game.me.trade]).toEqual([['ram', 'cutter'], ['brain-world'], 5]);
});

test('Trading Colony needs two partners for its free ship', () => {
  const game = given({ hand: ['ram', 'ram'], inPlay: ['trading-colony'] }).play('ram');
  expect(game.starting('double')).toEqual([]);
  expect(game.play('ram').do('double-ally:trading-colony', 'row:dreadnaught').me.onTop).toEqual(['dreadnaught']);
});

test('Freight Hauler with two partners sends the next card, and no other, into hand', () => {
  const hand = ['freight-hauler', 'cutter', 'cutter'];
  const game = given({ hand }).play(...hand);
  game.do('double-ally:freight-hauler', 'buy:explorer', 'buy:explorer');
  expect(game.me).toMatchObject({ hand: ['explorer'], discard: ['explorer'] });
});

test.each([
  ['guidance', ['row:dreadnaught'], { trade: 3 }],
  ['missile-launcher', [], { trade: 1, combat: 3 }],
  ['industrial-upgrade', [], { trade: 1, hand: ['scout'] }],
  ['shield', [], { trade: 3, authority: 51 }],
  ['warp', ['hand:scout'], { trade: 2, hand: [], discard: ['scout'] }],
  ['processing', ['buy:explorer'], { trade: 0, onTop: ['explorer'] }],
])('%s gives what is paid for', (tech, answers, after) => {
  const game = given({ hand: ['freighter'], inPlay: [tech] }).play('freighter');
  expect(game.do(`primary:${tech}`, ...answers).me).toMatchObject(after);
});

test.each([
  ['templar-brehmer', ['mode:1'], { combat: 2 }, 1],
  ['templar-brehmer', ['mode:2', 'hand:viper'], { combat: 0, hand: [] }, 0],
  ['strategist-thompson', ['mode:2'], { authority: 56 }, 0],
  ['pact-manager-scott', ['mode:1', 'row:dreadnaught'], { combat: 3 }, 0],
  ['bio-captain-kalle', ['mode:1'], { combat: 2 }, 1],
  ['biodroid-otto', ['mode:2', 'hand:viper'], { combat: 0, hand: [] }, 0],
])('%s is scrapped for the gift of one faction: %j', (hero, answers, after, owed) => {
  const game = given({ hand: ['viper'], inPlay: [hero] }, RIVAL).do(`scrap:${hero}`, ...answers);
  expect([game.me, game.seat(1).owes]).toMatchObject([after, owed]);
});

test('Alignment Bot is scrapped to thin the discard pile, or for combat and a discard', () => {
  const scrapped = (mode) =>
    given({ hand: ['alignment-bot', 'scout'], discard: ['viper'] }, RIVAL).do(
      'play:alignment-bot',
      'scrap:alignment-bot',
      mode,
    );
  expect(scrapped('mode:1').me).toMatchObject({ discard: [], hand: ['scout'] });
  expect(scrapped('mode:2').view.players).toMatchObject([{ combat: 2 }, { owes: 1 }]);
});

test.each([
  ['ram', { combat: 10, trade: 2 }],
  ['cutter', { combat: 0, trade: 5 }],
])('Pact Pod opens only the ability of the faction of %s', (partner, after) => {
  const game = given({ hand: ['pact-pod', partner] }).play('pact-pod', partner);
  const keys = game.keys().filter((key) => /^ally.*pact-pod/.test(key));
  expect(keys).toHaveLength(1);
  expect(game.do(...keys).me).toMatchObject(after);
});

test('Battle Screecher scraps five cards of the row, and none that replaces them', () => {
  const game = given({ hand: ['battle-screecher'] }).do('play:battle-screecher', ...many(5, 'row:dreadnaught'));
  expect([game.view.row, game.starting('row:')]).toEqual([many(5, 'cutter'), []]);
});

test.each([
  ['megahauler', { onTop: ['dreadnaught'], authority: 55 }],
  ['super-carrier', { hand: ['dreadnaught'] }],
])('%s may take a ship of any cost, and no base', (ship, after) => {
  const game = given({ hand: [ship], table: { row: ['brain-world'] } }).do(`play:${ship}`);
  expect([game.keys().includes('row:brain-world'), game.keys().at(-1)]).toEqual([false, 'done']);
  expect(game.do('row:dreadnaught').me).toMatchObject(after);
});

test('Merc Battlecruiser is an ally of the faction picked for it', () => {
  const game = given({ hand: ['ram', 'cutter', 'merc-battlecruiser'] }).play('ram', 'cutter');
  expect(game.do('play:merc-battlecruiser', 'blob').starting('ally')).toEqual(['ally:ram']);
});

test('Blockade Runner draws as many as were discarded, after the last discard', () => {
  const game = given({ hand: ['blockade-runner', 'viper', 'ram'] }).do('play:blockade-runner', 'hand:viper');
  expect(game.keys()).toEqual(['hand:ram', 'done']);
  expect(game.do('hand:ram').me.hand).toEqual(['scout', 'scout']);
});

test.each([
  ['cargo-rocket', { onTop: ['explorer'] }],
  ['trade-envoy', { hand: ['explorer', 'scout'] }],
])('%s scraps itself to speed the next purchase', (ship, after) => {
  const game = given({ hand: [ship, 'cutter'] }).play(ship, 'cutter');
  game.do(`ally:${ship}`, 'buy:explorer');
  expect([game.me, game.view.scrapHeap]).toMatchObject([after, [ship]]);
});

test('Recycle Bot scraps from hand as it is played, and from either pile as it goes', () => {
  const game = given({ hand: ['recycle-bot', 'scout'], discard: ['viper'], inPlay: ['battle-station'] });
  expect(game.do('play:recycle-bot').keys()).toEqual(['hand:scout', 'done']);
  expect(game.do('done', 'ally:recycle-bot', 'discard:viper').view.scrapHeap).toEqual(['recycle-bot', 'viper']);
});

test.each([
  ['freight-raft', [], 'trading-post'],
  ['imperial-defender', [], 'war-world'],
  ['temple-guardian', ['mode:1'], 'battle-station'],
])('%s docks with a base of its own faction only', (ship, answers, base) => {
  const handBeside = (inPlay) => given({ hand: [ship], inPlay }).do(`play:${ship}`, ...answers, 'end').me.hand;
  expect([handBeside([base]).includes(ship), handBeside(['blob-wheel']).includes(ship)]).toEqual([true, false]);
});

test('Recovery Mech puts back any card, and Scout Bot one costing 2 or less', () => {
  const discard = ['cutter', 'flagship'];
  const game = given({ hand: ['recovery-mech', 'scout-bot'], discard }).do('play:recovery-mech');
  expect(game.keys()).toEqual(['discard:cutter', 'discard:flagship', 'done']);
  expect(game.do('done').play('scout-bot').do('ally:scout-bot:machine-cult').me.onTop).toEqual(['cutter']);
});

test('Acceptable Losses scraps two cards, from hand alone', () => {
  const game = given({ hand: many(3, 'viper'), discard: ['scout'], gambits: ['acceptable-losses'] });
  expect(game.do('gambit:acceptable-losses').keys()).toEqual(['hand:viper', 'done']);
  expect([game.do('hand:viper', 'hand:viper').me.hand, game.starting('hand:')]).toEqual([['viper'], []]);
});

test('Asteroid Mining gives trade as it is revealed, and a card when it is scrapped', () => {
  const game = given({ gambits: ['asteroid-mining'] }).do('gambit:asteroid-mining');
  expect(game.me).toMatchObject({ trade: 1, hand: [] });
  expect(game.do('scrap:asteroid-mining').me.hand).toEqual(['scout']);
});

test('Rapid Deployment lets the next ship go on the deck', () => {
  const game = given({ hand: ['scout'], gambits: ['rapid-deployment'] }).play('scout');
  expect(game.do('gambit:rapid-deployment', 'buy:explorer').keys()).toEqual(['deck', 'discard']);
  expect(game.do('deck').me.onTop).toEqual(['explorer']);
});

test('Mercenary Garrison finds the partners that came before it', () => {
  const game = given({ hand: ['ram', 'mercenary-garrison'] }).play('ram', 'mercenary-garrison');
  expect(game.starting('ally')).toEqual(['ally:mercenary-garrison:blob']);
});

test('an unaligned starting ship has an ally ability, and is no ally itself', () => {
  const hand = ['cluster-scout', 'cluster-viper'];
  const game = given({ hand: [...hand, 'protopod'] }).play(...hand);
  expect(game.starting('ally')).toEqual([]);
  expect(game.play('protopod').starting('ally')).toEqual(['ally:cluster-scout:blob', 'ally:cluster-viper:blob']);
});

test.each([
  [
    'imperial-viper',
    { hand: ['imperial-viper', 'viper'], inPlay: ['war-world'] },
    ['play:imperial-viper', 'ally:imperial-viper:star-empire'],
  ],
  ['les-foray', { hand: ['viper'], inPlay: ['les-foray'] }, ['scrap:les-foray']],
])('%s draws only if a card is given up', (_, position, first) => {
  const after = (answer) => given(position).do(...first, answer).me.hand;
  expect([after('hand:viper'), after('done')]).toEqual([['scout'], ['viper']]);
});

test.each([
  ['salvage-shard', ['hand:viper'], { hand: [] }],
  ['transport-shard', ['hand:viper'], { hand: ['scout'] }],
  ['recon-shard', [], { authority: 55 }],
])('three of %s splinter', (shard, answers, after) => {
  const game = given({ hand: [...many(3, shard), 'viper'] }).play(...many(3, shard));
  expect(game.do(`splinter:${shard}`, ...answers).me).toMatchObject({ trade: 3, inPlay: [], ...after });
});

test.each([
  ['mech-command-ship', { authority: 56 }],
  ['mech-wurm', { combat: 8 }],
])('%s pays for each card that it scraps', (ship, after) => {
  const game = given({ hand: [ship, 'viper'], discard: ['scout'] });
  expect(game.do(`play:${ship}`, 'hand:viper', 'discard:scout').me).toMatchObject(after);
});

test("Newburg's Game opens both its factions, and its authority arms Pact Dominion", () => {
  const game = given({ inPlay: ['newburgs-game', 'pact-dominion', 'the-hive', 'assur-4'] }).do('scrap:newburgs-game');
  expect(game.me).toMatchObject({ combat: 6, authority: 54, hand: ['scout'] });
  expect(game.starting('ally')).toEqual(['ally:the-hive', 'ally:assur-4']);
});
