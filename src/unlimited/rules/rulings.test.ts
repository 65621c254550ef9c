/** Rulings that reach over many cards, each tried on every card of its kind. */
import { describe, expect, it } from 'vitest';
import { GUARD, hurt, MARINE, tired, WAMPA, wearing, X_WING } from '../testing/card-test.ts';
import { given } from '../testing/given.ts';

/** A 3/2 Pilot that costs 2, and steps out of a vehicle that is defeated. */
const LUKE = 'luke-skywalker-you-still-with-me';
/** A 2/2 Pilot that costs 2. */
const CLONE = 'clone-pilot';

it.each([
  ['captain-rex-into-the-firefight', 6],
  ['chancellor-valorum-civil-servant', 6],
  ['embo-stoic-and-resolute', 3],
  ['zeb-orrelios-headstrong-warrior', 4],
  ['ezra-bridger-resourceful-troublemaker', 3],
  ['finn-on-the-run', 3],
  ['leia-organa-alliance-general', 5, 'leader'],
  ['boba-fett-collecting-the-bounty', 6, 'leader'],
])('%s completes an attack only by surviving it', (card, lethal, role) => {
  const attackHurt = (damage) => () =>
    given(
      {
        ...(role && { leader: card }),
        hand: ['recruit*3'],
        resources: { ready: 0, cards: ['repair*2'] },
        units: [hurt(card, damage), hurt('r2-d2-ignoring-protocol', 1)],
      },
      { units: ['warzone-lieutenant', 'han-solo-reluctant-hero', MARINE] },
    ).attack(card, 'warzone-lieutenant');
  expect(attackHurt(0)).toThrow('No answer is left');
  expect(attackHurt(lethal)).not.toThrow();
});

describe('a pilot that was an upgrade was no unit', () => {
  it.each(['the-emperors-legion', 'spark-of-hope', 'unnatural-life'])('for %s', (card) => {
    const blasted = (units) =>
      given({ hand: ['superlaser-blast', card], resources: 30, units })
        .play('superlaser-blast')
        .pass();
    const leftBehind = (game) => game.side(0).discard.filter((id) => id !== CLONE);
    const takesClone = (game) =>
      game.canReach({ do: 'play', card }, { players: [{ discard: [...leftBehind(game), card] }, {}] });
    expect([takesClone(blasted([CLONE])), takesClone(blasted([wearing('tie-fighter', CLONE)]))]).toEqual([true, false]);
  });

  it('when it entered play, though it has stepped out since', () => {
    const game = given({ hand: [LUKE], units: [X_WING] }, { hand: ['vanquish', 'hello-there'] });
    game.playVia('piloting', LUKE).play('vanquish', 'yes').pass().play('hello-there');
    expect(game.unit(LUKE)).toMatchObject({ power: 3, hp: 2 });
  });

  it('nor was a resource', () => {
    const smuggler = 'privateer-crew';
    const resources = { ready: 20, cards: [`${smuggler}*20`] };
    const game = given({ hand: ['scanning-officer'] }, { hand: ['the-emperors-legion'], resources });
    game.play('scanning-officer').play('the-emperors-legion');
    expect([game.side(1).hand, game.side(1).discard.filter((id) => id === smuggler).length]).toEqual([[], 3]);
  });
});

describe('7.5.17c: an ability that named a unit cannot play it by Piloting', () => {
  const piloted = { card: X_WING, power: 4, hp: 5, upgrades: [CLONE] };

  it.each([
    ['a-new-adventure', []],
    ['baylan-skoll-enigmatic-master', ['yes']],
    ['rio-durant-becketts-right-hands', []],
  ])('%s', (card, first) => {
    const game = given({ hand: [card], force: true }, { units: [CLONE, X_WING] });
    expect(game.canReach({ do: 'play', card }, { players: [{}, { units: [piloted] }] })).toBe(false);
    expect(game.play(card, ...first, CLONE, CLONE).offers.at(-1)).toEqual([`1:${CLONE}`, 'done']);
  });

  it('Millennium Falcon, Ya-Hoo!', () => {
    const falcon = 'millennium-falcon-ya-hoo';
    const game = given({ units: [falcon, CLONE] }).attack(falcon, 'base', 'yes', CLONE);
    expect(game.offers.at(-1)).toEqual([`0:${CLONE}`, 'done']);
  });

  it('Second Chance', () => {
    const game = given({ hand: ['vanquish'], units: [wearing(CLONE, 'second-chance'), X_WING] });
    game.play('vanquish', CLONE).pass();
    expect(() => game.playVia('piloting', CLONE)).toThrow('is not legal');
    expect(game.playVia('discard', CLONE).side(0).units).toContain(CLONE);
  });

  it('but one that says "that card" can, as Cobb Vanth does', () => {
    const cobb = 'cobb-vanth-the-marshal';
    const game = given({ hand: ['vanquish'], deck: [CLONE], units: [cobb, X_WING] });
    game.play('vanquish', cobb, CLONE).pass().playVia('piloting', CLONE);
    expect(game.unit(X_WING)).toMatchObject(piloted);
  });
});

describe('unpreventable damage uses up "the next time"', () => {
  const enemy = { hand: ['torpedo-barrage', 'daring-raid'] };

  it('Close the Shield Gate', () => {
    const game = given({ hand: ['close-the-shield-gate'] }, enemy).play('close-the-shield-gate', '0:base');
    expect(game.play('torpedo-barrage', 'player:0').pass().play('daring-raid', '0:base').side(0).damage).toBe(7);
  });

  it('Shien Flurry', () => {
    const plo = 'plo-koon-i-dont-believe-in-chance';
    const game = given({ hand: ['shien-flurry', plo] }, enemy).play('shien-flurry', plo);
    game.play('torpedo-barrage', 'player:0', plo, 'base', 'base', 'base', 'base');
    expect(game.pass().play('daring-raid', plo).unit(plo).damage).toBe(3);
  });
});

it('1.3.2: Reckless Torrent hits a lone enemy, but spares no friend that shares its arena', () => {
  const torrent = 'reckless-torrent';
  const game = () => given({ hand: [torrent], units: [X_WING, X_WING] }, { units: [WAMPA, GUARD, 'tie-fighter'] });
  const played = game().play(torrent, WAMPA);
  expect([played.unit(WAMPA).damage, played.unit(GUARD).damage]).toEqual([2, 0]);
  expect(played.offers[0]).not.toContain('1:tie-fighter');
  expect(game().play(torrent, X_WING).side(1).units).toEqual([WAMPA, GUARD]);
});

it('an ability with two conditions is used as the one that fired', () => {
  const raider = 'ruthless-raider';
  const game = given({ leader: 'grand-admiral-thrawn-how-unfortunate', hand: [raider] }, { hand: ['vanquish'] });
  expect(game.play(raider).side(1).damage).toBe(2);
  expect(game.play('vanquish', 'yes').side(1).damage).toBe(6);
});

describe('"loses all other abilities"', () => {
  it.each([
    [['condemn'], true],
    [['condemn*2'], false],
    [['condemn*3'], false],
    [['condemn', 'exiled-from-the-force'], false],
  ])('with %j, disclosing can stop the attack: %s', (upgrades, stops) => {
    const game = given({ units: [wearing(WAMPA, ...upgrades)] }, { hand: ['pyke-sentinel'] });
    const unhurt = { players: [{}, { base: { card: 'echo-base' } }] };
    expect(game.canReach({ do: 'attack', card: WAMPA }, unhurt)).toBe(stops);
  });

  it('spares the Grit that a second Exiled from the Force gives, as both name it', () => {
    const game = given({ units: [{ card: WAMPA, damage: 2, upgrades: ['exiled-from-the-force*2'] }] });
    expect(game.unit(WAMPA).power).toBe(6);
  });
});

it('Face Off sees that the initiative was taken before a position was loaded', () => {
  const sides = [{ hand: ['face-off'] }, { units: [tired(WAMPA)] }];
  const readies = (initiativeTaken) =>
    given(...sides, { initiative: 1, initiativeTaken }).canReach(
      { do: 'play', card: 'face-off' },
      { players: [{}, { units: [{ card: WAMPA, power: 4, hp: 5 }] }] },
    );
  expect([readies(false), readies(true)]).toEqual([true, false]);
});

it('8.29.3: an upgrade defeated as a second copy has no attached unit', () => {
  const saber = 'lukes-lightsaber';
  const luke = 'luke-skywalker-jedi-knight';
  const afterDefeating = (copy) =>
    given({ hand: [saber], units: [wearing(MARINE, saber), hurt(luke, 3)] })
      .play(saber, luke, copy)
      .unit(luke);
  expect(afterDefeating(`${saber}#1`)).toMatchObject({ damage: 0, upgrades: [saber, 'shield'] });
  expect(afterDefeating(`${saber}#2`)).toMatchObject({ damage: 3, upgrades: [] });
});

it.each([
  ['queen-amidala-championing-her-people', 'furtive-handmaiden'],
  ['furtive-handmaiden', 'queen-amidala-championing-her-people'],
])('7.7.5d: a defender given up to a replacement is still hit, when %s is named first', (first, second) => {
  const maul = 'darth-maul-revenge-at-last';
  const game = given({ hand: ['darth-mauls-lightsaber'], units: [maul] }, { units: [first, second] });
  game.play('darth-mauls-lightsaber', 'yes', first, second, 'furtive-handmaiden');
  expect([game.side(1).damage, game.unit(maul).damage]).toEqual([7, 7]);
});

describe('3.5.6: a unit that becomes an upgrade has not left play', () => {
  const CORVUS = 'corvus-inferno-squadron-raider';
  const L3 = 'l3-37-get-out-of-my-seat';
  const PHANTOM = 'phantom-ii-modified-to-dock';
  const GHOST = 'the-ghost-heart-of-the-family';
  const guarding = (card) => ({ card, captured: [{ card: WAMPA, owner: 1 }] });

  it.each([
    [CORVUS, { hand: [CORVUS], units: [guarding(CLONE)] }, (game) => game.play(CORVUS, CLONE)],
    [X_WING, { hand: ['vanquish'], units: [guarding(L3), X_WING] }, (game) => game.play('vanquish', L3, X_WING)],
    [GHOST, { units: [guarding(PHANTOM), GHOST] }, (game) => game.use(PHANTOM)],
  ])('on %s it keeps its captive until it leaves', (host, side, attach) => {
    const game = attach(given(side, { hand: ['vanquish'] }));
    expect([game.side(0).units, game.side(1).units]).toEqual([[host], []]);
    expect(game.play('vanquish').side(1).units).toEqual([WAMPA]);
  });

  it('its captive can still be rescued', () => {
    const rescuer = 'l3-37-droid-revolutionary';
    const game = given({ hand: [CORVUS], units: [guarding(CLONE)] }, { hand: [rescuer] }).play(CORVUS, CLONE);
    expect(game.play(rescuer, WAMPA).side(1).units).toEqual([rescuer, WAMPA]);
  });

  it('its own upgrades detach, so Traitorous gives it back', () => {
    const game = given({ hand: ['traitorous', CORVUS] }, { units: [CLONE] });
    game.play('traitorous').pass().play(CORVUS, CLONE);
    expect(game.position.players[0].units[0].upgrades).toEqual([{ card: CLONE, owner: 1, controller: 1 }]);
  });

  it('3.6.3b: only Corvus can hold a unit that it picked up, but a pilot that it moved can move on', () => {
    const gauntlet = 'survivors-gauntlet';
    const movesOn = (pilot) =>
      given({ hand: [CORVUS], units: [gauntlet, pilot] })
        .play(CORVUS, CLONE)
        .pass()
        .attack(gauntlet, 'base', CLONE, gauntlet);
    expect(movesOn(wearing(X_WING, CLONE)).unit(gauntlet).upgrades).toEqual([CLONE]);
    expect(() => movesOn(CLONE)).toThrow('Nothing asked for');
  });

  it('3.6.3b: it loses that restriction on stepping out', () => {
    const game = given({ hand: [CORVUS, 'eject'], units: [CLONE] }).play(CORVUS, CLONE);
    expect(game.state.lasting).toHaveLength(1);
    expect(game.pass().play('eject').state.lasting).toEqual([]);
  });
});

it('the log says which ability triggered, and names Overwhelm', () => {
  const r2 = 'r2-d2-getting-his-chance';
  expect(
    given({ hand: [r2] })
      .play(r2, '1:base')
      .log(),
  ).toContain('R2-D2, When Played:');
  const attack = given({ units: [WAMPA] }, { units: [MARINE] }).attack(WAMPA, MARINE);
  expect(attack.log()).toContain("1 Overwhelm damage to P1's base (29 left).");
});
