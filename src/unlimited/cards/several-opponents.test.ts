/** Cards that two players cannot tell from a wrong reading of them. The player who acts is in seat 2. */
import { expect } from 'vitest';
import { card, GUARD, MARINE, WAMPA, X_WING } from '../testing/card-test.ts';
import { FILLER, givenSeats, type TestSide } from '../testing/given.ts';

const table = (first: TestSide, second: TestSide, own: TestSide, last: TestSide = {}) =>
  givenSeats([first, second, own, last], { format: 'multiplayer', active: 2, initiative: 2 });
const holding = (cards: number): TestSide => ({ hand: [`${FILLER}*${cards}`] });
const eachSide = <T>(game: ReturnType<typeof table>, read: (side: ReturnType<typeof game.side>) => T): T[] =>
  [0, 1, 2, 3].map((seat) => read(game.side(seat)));

card('dedra-meero-not-wasting-time', 'compares your hand with each one alone', (id) => {
  const blow = (least: number): number =>
    table(holding(3), holding(least), { ...holding(2), leader: id, units: [id] }, holding(3))
      .attack(id, '0:base')
      .side(0).damage;
  expect(blow(1) - blow(2)).toBe(2);
});

card('broken-horn-vizagos-pride', 'does not add the hands up', (id) => {
  const handAfter = (most: number) =>
    table(holding(1), holding(most), { hand: [id, MARINE] }, holding(1))
      .play(id)
      .side(2).hand;
  expect([handAfter(1), handAfter(2)]).toEqual([[MARINE], [MARINE, FILLER]]);
});

card('timely-reinforcements', 'counts the resources of the opponent that you choose', (id) => {
  const game = table({ resources: 9 }, { resources: 4 }, { hand: [id] }).play(id, 'player:1');
  expect([game.offers, game.side(2).units]).toEqual([[['player:3', 'player:0', 'player:1']], ['x-wing', 'x-wing']]);
});

card('reveal-intentions', 'has each discard from the hand to their right, the active player last', (id) => {
  const hands = { hand: [MARINE, WAMPA] };
  const game = table(hands, hands, { hand: [id, MARINE, WAMPA] }, hands);
  game.play(id, `2:${MARINE}`, `3:${WAMPA}`, `0:${MARINE}`, `1:${WAMPA}`);
  expect(game.asked).toEqual([3, 0, 1, 2]);
  expect(eachSide(game, ({ discard }) => discard.at(-1))).toEqual([MARINE, WAMPA, MARINE, WAMPA]);
});

card('air-superiority', 'keeps to the opponent whom you outnumber', (id) => {
  const play = (seat: number) =>
    table({ units: [X_WING, GUARD] }, { units: [WAMPA] }, { hand: [id], units: [X_WING] }).play(id, `player:${seat}`);
  expect([play(0).unit(GUARD)?.damage, play(0).unit(WAMPA)?.damage, play(1).unit(WAMPA)?.damage]).toEqual([0, 0, 4]);
});

card('moff-gideon-i-know-everything', 'taxes only the opponent whose base he hit', (id) => {
  const game = table({ hand: [MARINE] }, {}, { units: [id] }, { hand: [MARINE] })
    .attack(id, '0:base')
    .reloaded();
  game.play(MARINE).play(MARINE);
  expect([game.side(3).ready, game.side(0).ready]).toEqual([18, 17]);
});

card('luke-skywalker-profit-or-be-destroyed', 'gives the Credit to the opponent who chose', (id) => {
  const game = table({}, {}, { hand: [id] }).play(id, 'player:1', 'mode:1');
  expect([game.asked, eachSide(game, ({ credits }) => credits)]).toEqual([
    [2, 1],
    [0, 1, 0, 0],
  ]);
});

card('chio-fain-four-armed-slicer', 'has two players draw', (id) => {
  const game = table({}, {}, { units: [id] }).attack(id, '0:base', 'yes', 'player:3', 'player:1');
  expect(eachSide(game, ({ hand }) => hand.length)).toEqual([0, 1, 0, 1]);
});

card('count-dooku-offering-aid', 'aids two players', (id) => {
  const game = table({}, {}, { leader: id }).use(id, 'player:2', 'player:0');
  expect(eachSide(game, ({ units }) => units.length)).toEqual([1, 0, 1, 0]);
});

card('crix-madine-strike-team-strategist', 'needs more units than every opponent', (id) => {
  const paid = (rival: string[]) =>
    table({ units: rival }, {}, { hand: [id, GUARD] })
      .play(id, GUARD)
      .side(2).ready;
  expect(paid([]) - paid([MARINE])).toBe(2);
});

card('ki-adi-mundi-composed-and-confident', 'counts the cards of each opponent apart', (id) => {
  const two = { hand: [MARINE, MARINE] };
  const game = table(two, {}, { units: [id, MARINE, WAMPA] }, two)
    .pass()
    .play(MARINE)
    .play(MARINE)
    .pass()
    .pass();
  expect(game.side(2).hand).toEqual([]);
  expect(game.play(MARINE, 'yes').side(2).hand).toHaveLength(2);
});

card('talzins-shuttle-mysterious-arrival', 'needs two cards of one opponent', (id) => {
  const one = { hand: [MARINE] };
  const game = table(one, {}, { hand: [id] }, one)
    .pass()
    .play(MARINE)
    .play(MARINE)
    .pass()
    .play(id);
  expect(game.offers).toEqual([]);
});

card('cassian-andor-dedicated-to-the-rebellion', 'needs the 3 damage on one base', (id) => {
  const drawn = (second: string) => {
    const game = table({}, {}, { leader: id, units: [X_WING, X_WING] })
      .attack(X_WING, '0:base')
      .pass()
      .pass()
      .pass();
    return game.attack(X_WING, second).pass().pass().pass().use(id).side(2).hand.length;
  };
  expect([drawn('1:base'), drawn('0:base')]).toEqual([0, 1]);
});

card('the-wrong-ride', 'may exhaust a resource of each of two opponents', (id) => {
  const game = table({}, {}, { hand: [id] }).play(id, 'player:0', 'player:3');
  expect([0, 1, 3].map((seat) => game.side(seat).ready)).toEqual([19, 20, 19]);
});

card('scanning-officer', 'replaces each resource for its own controller', (id) => {
  const smuggler = { resources: { ready: 0, cards: ['warbird-stowaway*2'] } };
  const game = table(smuggler, smuggler, { hand: [id] }).play(id, 'player:0', 'player:1', 'player:0');
  expect([game.side(0).resources, game.side(1).resources]).toEqual([
    [FILLER, FILLER],
    ['warbird-stowaway', FILLER],
  ]);
});

card('vermillion-qiras-auction-house', 'lets its controller say who gets the Credits', (id) => {
  const game = table({}, {}, { units: [id] }).attack(id, '0:base', 'player:2', 'player:0', FILLER, 'player:3');
  expect([game.asked.at(-1), game.side(0).units, game.side(3).credits]).toEqual([2, [FILLER], 1]);
});

card('darth-maul-revenge-at-last', "attacks two opponents' units, with each one's excess to its own base", (id) => {
  const leader = 'maul-a-rival-in-darkness';
  const game = table({ units: [FILLER] }, { units: [MARINE] }, { leader, units: [id, leader] });
  game.attack(id, FILLER, MARINE);
  expect(eachSide(game, ({ damage }) => damage)).toEqual([4, 2, 0, 0]);
});

card('final-showdown', 'takes only its player out', (id) => {
  const game = table({}, {}, { hand: [id] })
    .play(id)
    .pass()
    .pass()
    .pass()
    .pass();
  expect([game.state.result, eachSide(game, ({ eliminated }) => eliminated === true)]).toEqual([
    undefined,
    [false, false, true, false],
  ]);
});

card('arms-deal', 'is made with one opponent', (id) => {
  const game = table({}, {}, { hand: [id] }).play(id, 'player:0');
  expect(eachSide(game, ({ hand }) => hand.length)).toEqual([2, 0, 2, 0]);
});

card('regional-governor', 'bars the card for every opponent, until its owner is out', (id) => {
  const holder = { hand: [MARINE], units: [WAMPA] };
  const game = table(holder, {}, { hand: [id], base: { damage: 29 } }, holder).play(id, 'Battlefield Marine');
  expect([game.can('play'), game.pass().can('play')]).toEqual([false, false]);
  expect(game.attack(WAMPA, '2:base').pass().can('play', MARINE)).toBe(true);
});

card('relentless-konstantines-folly', 'blanks the first event of each opponent', (id) => {
  const raids = { hand: ['daring-raid*2'] };
  const game = table(raids, {}, { units: [id] }, raids).pass();
  game.play('daring-raid').play('daring-raid').pass().pass();
  expect(game.play('daring-raid', '1:base').side(1).damage).toBe(2);
});

card('fully-armed-and-operational', "remembers each opponent's previous action", (id) => {
  const unitsAfter = (target: string) =>
    table({}, {}, { hand: [id, MARINE] }, { units: [WAMPA] })
      .pass()
      .attack(WAMPA, target)
      .pass()
      .pass()
      .play(id, ...(target === '2:base' ? [MARINE, 'no'] : []))
      .side(2).units;
  expect([unitsAfter('2:base'), unitsAfter('1:base')]).toEqual([[MARINE], []]);
});

card('k-2so-cassians-counterpart', 'chooses for each opponent apart', (id) => {
  const game = table(holding(1), holding(1), { units: [id], hand: ['vanquish'] }, holding(1));
  game.play('vanquish', 'mode:1', 'mode:2', 'mode:1');
  expect(eachSide(game, ({ damage, hand }) => [damage, hand.length]).join(' ')).toBe('0,0 3,1 0,0 3,1');
});

card('single-reactor-ignition', "hits the base of each unit's own controller", (id) => {
  const game = table({ units: [MARINE, WAMPA] }, {}, { hand: [id], units: [GUARD] }, { units: [X_WING] }).play(id);
  expect(eachSide(game, ({ damage }) => damage)).toEqual([2, 0, 0, 1]);
});

card('coleman-trebor-jedi-rescuer', 'heals for the damage to all enemy bases', (id) => {
  const game = table({}, {}, { hand: [id], base: { damage: 9 } }).play(id);
  expect(eachSide(game, ({ damage }) => damage)).toEqual([1, 1, 6, 1]);
});

card('kazuda-xiono-best-pilot-in-the-galaxy', 'gives an action that may be a counter, but no free pass', (id) => {
  const game = givenSeats([{}, {}, { secondLeader: id, units: [MARINE] }], { active: 2, initiative: 2 }).use(id);
  expect([game.state.active, game.can('blast'), game.can('pass')]).toEqual([2, true, false]);
});

card('confidence-in-victory', 'comes too late once the action phase is the last', (id) => {
  const winnerWith = (damage: number) =>
    givenSeats([{}, { base: { damage } }, { hand: [id], units: [MARINE], base: { damage: 20 } }], { active: 2 })
      .play(id, 'ground')
      .takeInitiative()
      .take('plan')
      .take('blast').position.winner;
  expect([winnerWith(0), winnerWith(29)]).toEqual([2, 0]);
});
