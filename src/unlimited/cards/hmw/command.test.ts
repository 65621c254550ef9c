import { expect } from 'vitest';
import { card, GUARD, hurt, MARINE, WALKER, WAMPA, wearing, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

const KASHYYYK = 'origin-tree';

card('darth-vader-any-methods-necessary', 'plays 2 cheap units for free and hurts each', (id) => {
  const game = given({ hand: [id], deck: [GUARD, WALKER, FILLER] }).play(id, GUARD, FILLER, GUARD, FILLER);
  expect(game.side(0)).toMatchObject({ units: [id, GUARD], discard: [FILLER], deck: [WALKER], ready: 7 });
  expect(game.unit(GUARD).damage).toBe(2);
});

card('darth-vader-any-methods-necessary', 'deals the damage once the unit can answer it', (id) => {
  const numa = 'numa-still-fighting';
  expect(
    given({ hand: [id], deck: [numa] })
      .play(id, numa, numa)
      .unit(numa).damage,
  ).toBe(1);
});

card('ima-gun-di-holding-out-for-resupply', 'resources 2 cards if you are behind', (id) => {
  const start = (resources) => given({ units: [id], hand: [WAMPA], resources }, { units: [GUARD], resources: 3 });
  expect(start(2).attack(id, GUARD, WAMPA).side(0).resources).toHaveLength(4);
  expect(start(3).attack(id, GUARD).side(0).resources).toHaveLength(3);
});

card('logray-bright-tree-shaman', 'avenges cheap friends', (id) => {
  const start = () => given({ units: [id, MARINE, GUARD] }, { units: [WALKER] });
  expect(start().attack(MARINE, WALKER, WALKER).unit(WALKER).damage).toBe(4);
  expect(start().attack(GUARD, WALKER).unit(WALKER).damage).toBe(3);
});

card('krrsantan-santo', 'deals your resources minus 3', (id) => {
  expect(
    given({ hand: [id], resources: 8 }, { units: [GUARD] })
      .play(id, GUARD)
      .unit(GUARD).damage,
  ).toBe(5);
});

card('eravana-hauling-rathtars', 'lets out a ready Beast', (id) => {
  expect(
    given({ units: [id] })
      .attack(id)
      .unit('beast').exhausted,
  ).toBe(false);
});

card('vernestra-rwoh-we-should-handle-this-ourselves', 'borrows the When Played of the units that she buries', (id) => {
  const discard = ['grand-army-marine', 'remote-scout', 'neebray-manta', 'hijacked-at-st', 'black-one-draw-fire-twice'];
  const [walker, fighter] = discard.slice(3);
  const game = given({ hand: [id], discard }).play(id, walker, fighter, walker, 'draw');
  expect(game.offers[0]).not.toContain('0:neebray-manta');
  expect([game.side(0).hand, game.side(0).deck.slice(-2)]).toEqual([[FILLER], [walker, fighter]]);
  expect(game.nextRound().unit(id).exhausted).toBe(true);
});

card('vernestra-rwoh-we-should-handle-this-ourselves', 'needs no discard pile', (id) => {
  expect(
    given({ hand: [id] })
      .play(id)
      .side(0).units,
  ).toEqual([id]);
});

card('greater-sarlacc', 'costs 3 less for each ready resource defeated', (id) => {
  const start = (ready) =>
    given({
      hand: [id],
      base: 'otoh-gunga',
      leader: 'chewbacca-relentless-rebel',
      resources: { ready, cards: [`${FILLER}*5`] },
    });
  expect(start(2).can('play', id)).toBe(false);
  const { units, resources, ready } = start(5).play(id, FILLER, FILLER, 'done').side(0);
  expect([units, resources.length, ready]).toEqual([[id], 3, 0]);
});

card('low-altitude-combat', 'grounds a space unit, which can then be attacked', (id) => {
  const game = given({ hand: [id], units: [WAMPA] }, { units: [X_WING] }).play(id, WAMPA, X_WING);
  expect(game.side(1)).toMatchObject({ units: [], damage: 3 });
});

card('disposable-b1', 'draws if another friendly unit arrived this phase', (id) => {
  expect(
    given({ hand: [id] })
      .play(id)
      .side(0).hand,
  ).toEqual([]);
  expect(
    given({ hand: [id] })
      .deploy()
      .pass()
      .play(id)
      .side(0).hand,
  ).toEqual([FILLER]);
});

card('garnac-let-the-hunt-begin', 'hides from a unique enemy, and leads a second attack', (id) => {
  const open = (unit) => given({ hand: [id] }, { units: [unit] }).play(id).legal.attack[unit];
  expect([MARINE, 'mace-windu-austere-centrist'].map(open)).toEqual([[id, 'base'], ['base']]);
  expect(
    given({ units: [id, WAMPA] })
      .attack(id, WAMPA)
      .side(1).damage,
  ).toBe(7);
});

card('nute-gunray-perfectly-legal', 'has each friendly unit hit a different enemy', (id) => {
  const damages = (game) => [GUARD, WALKER, X_WING].map((name) => game.unit(name)?.damage);
  const few = given({ hand: [id], units: [MARINE] }, { units: [GUARD, WALKER, X_WING] }).play(id, GUARD, X_WING);
  expect(damages(few)).toEqual([1, 0, 1]);
  const many = given({ hand: [id], units: [MARINE] }, { units: [GUARD] }).play(id, MARINE);
  expect(many.unit(GUARD).damage).toBe(1);
});

card('stormtrooper-patrol', 'is stronger beside a unit that costs 3 or more', (id) => {
  expect([MARINE, GUARD].map((name) => given({ units: [id, name] }).unit(id).power)).toEqual([2, 4]);
});

card('the-first-legion-vaders-fist', 'takes a trait from enemy cards in every zone, for the phase', (id) => {
  const [chirpa, ewok, maz] = ['chief-chirpa-defiant-elder', 'ewok-brigade', 'maz-kanata-eclectic-pirate-queen'];
  const game = given({ units: [id] }, { units: [chirpa], hand: [ewok] })
    .attack(id, 'base', 'Ewok')
    .play(ewok);
  expect(game.unit(chirpa).power).toBe(1);
  expect(game.nextRound().unit(chirpa).power).toBe(2);
  const barred = given({ units: [id] }, { leader: maz, hand: ['horizon-chaser'] })
    .attack(id, 'Fringe')
    .use(maz);
  expect(barred.offers).toEqual([['done']]);
});

card('tireless-magnaguard', 'comes back once, for free and weakened', (id) => {
  const game = given({ units: [id] }, { units: [GUARD, WALKER] })
    .attack(id, GUARD)
    .pass()
    .playVia('discard', id);
  expect([game.unit(id).power, game.side(0).ready]).toEqual([3, 20]);
  expect(game.attack(WALKER, id).can('play', id)).toBe(false);
});

card('emperor-palpatine-consolidating-power', 'takes a cheap unit and weakens it', (id) => {
  const game = given({ hand: [id] }, { units: [MARINE, GUARD] }).play(id, MARINE);
  expect([game.offers[0].length, game.unit(MARINE)]).toMatchObject([2, { controller: 0, hp: 1 }]);
});

card('military-academy', 'gives Overwhelm', (id) => {
  expect(
    given({ units: [GUARD], base: { upgrades: [id] } }, { units: [FILLER] })
      .attack(GUARD, FILLER)
      .side(1).damage,
  ).toBe(2);
});

card('sinister-war-memorial', 'heals for friendly losses only', (id) => {
  const game = given({ units: [FILLER], base: { damage: 3, upgrades: [id] } }, { units: [MARINE] }).attack(
    FILLER,
    MARINE,
  );
  expect(game.side(0).damage).toBe(2);
});

card('breach', 'sends the excess to the base only with Overwhelm, and not past a Shield', (id) => {
  const excess = (dealer, victim) =>
    given({ hand: [id], units: [dealer] }, { units: [victim, X_WING] })
      .play(id)
      .side(1).damage;
  expect([excess(WALKER, hurt(MARINE, 1)), excess(GUARD, FILLER), excess(WALKER, wearing(MARINE, 'shield'))]).toEqual([
    4, 0, 0,
  ]);
});

card('chewbacca-resourceful-wookiee', 'has Raid for exhausted resources, and Overwhelm when all are', (id) => {
  const excess = (ready) =>
    given({ units: [id], resources: { ready, cards: [`${FILLER}*5`] } }, { units: [MARINE] })
      .attack(id, MARINE)
      .side(1);
  expect([excess(1), excess(0)]).toMatchObject([
    { units: [], damage: 0 },
    { units: [], damage: 2 },
  ]);
});

card('saw-gerrera-shadowlands-insurgent', "gains a resource from an opponent's event", (id) => {
  expect(
    given({ hand: ['growth'] }, { units: [id], resources: 2 })
      .play('growth')
      .side(1).resources,
  ).toHaveLength(3);
});

card('hijacked-at-st', 'misses one readying', (id) => {
  const game = given({ hand: [id] }).play(id);
  expect([game.nextRound().unit(id).exhausted, game.nextRound().unit(id).exhausted]).toEqual([true, false]);
});

card('boga-loyal-varactyl', 'lets a discarded non-Vehicle be played for 1 less, as a unit', (id) => {
  const pilot = 'clone-pilot';
  const game = given({ hand: [id], units: [X_WING], discard: [pilot, WALKER, id] })
    .play(id)
    .pass();
  expect(() => game.playVia('piloting', pilot)).toThrow('not legal');
  expect(game.playVia('discard', pilot).side(0)).toMatchObject({ units: [X_WING, id, pilot], ready: 13 });
});

card('king-grakchawwaa-king-of-kashyyyk', 'brings a ready resource for each other Wookiee', (id) => {
  const { resources, ready } = given({ hand: [id], units: ['wookiee-protector', 'wookiee-rangers'], resources: 6 })
    .play(id)
    .side(0);
  expect([resources.length, ready]).toEqual([8, 2]);
});

card('luminara-unduli-besieged-general', 'starts an attack when she herself is played', (id) => {
  expect(
    given({ hand: [id], units: [MARINE] })
      .play(id, MARINE)
      .side(1).damage,
  ).toBe(5);
});

card('the-marauder-a-new-home', 'costs 1 less for each friend that it hurts', (id) => {
  const game = given({ hand: [id], units: [FILLER, GUARD], resources: 5 }).play(id, FILLER);
  expect([game.side(0).units, game.side(0).ready, game.unit(GUARD).damage]).toEqual([[GUARD, id], 0, 1]);
});

card('verdant-fortress', 'gives Raid 1 for each copy', (id) => {
  expect(
    given({ units: [MARINE], base: { upgrades: [id, id] } })
      .attack(MARINE)
      .side(1).damage,
  ).toBe(5);
});

card('chewbaccas-bowcaster-handcrafted-tradition', 'brings a resource on Chewbacca', (id) => {
  const resources = (host) =>
    given({ hand: [id], units: [host, WALKER] })
      .play(id)
      .side(0).resources.length;
  expect([MARINE, 'chewbacca-cool-backpack'].map(resources)).toEqual([20, 21]);
});

card('emerie-karr-for-your-own-good', 'earns a discount only by hurting a friend', (id) => {
  const left = (victim) =>
    given({ hand: [id, MARINE], units: [GUARD] }, { units: [WAMPA] })
      .play(id, victim)
      .pass()
      .play(MARINE)
      .side(0).ready;
  expect([GUARD, WAMPA].map(left)).toEqual([18, 17]);
});

card('soaring-can-cell', 'has Ambush on Kashyyyk', (id) => {
  const start = (base) => given({ hand: [id], base }, { units: [GUARD] });
  expect([start(KASHYYYK).play(id, 'yes').unit(GUARD).damage, start('tusken-camp').play(id).offers]).toEqual([2, []]);
});

card('wroshyr-rebel', 'gets 1 power for every 2 resources', (id) => {
  expect(given({ units: [id], resources: 7 }).unit(id).power).toBe(3);
});

card('zam-wesell-not-what-she-seems', "has her leader's traits but Force, even in the deck", (id) => {
  const mothma = 'mon-mothma-voice-of-the-rebellion';
  const game = given({ hand: [mothma], deck: [FILLER, id] })
    .play(mothma, id)
    .pass()
    .play(id);
  expect(game.state.sides[0].units.at(-1).now.traits).toEqual(['Underworld', 'Bounty Hunter', 'Rebel']);
});

card('lifetree-caravan', 'counts itself among the 3 units', (id) => {
  expect(
    given({ hand: [id], units: [MARINE, GUARD] })
      .play(id, 'yes')
      .side(0).resources,
  ).toHaveLength(21);
  expect(given({ hand: [id], units: [MARINE] }).play(id).offers).toEqual([]);
});

card('commander-gree-of-the-41st-elite-corps', 'counts Command icons on units and upgrades', (id) => {
  const dealt = (upgrades) =>
    given({ units: [id, MARINE], base: { upgrades } })
      .attack(id)
      .side(1).damage;
  expect([[], ['bacta-tank']].map(dealt)).toEqual([3, 7]);
});

card('rex-outserved-his-purpose', 'helps units without abilities, until they gain one', (id) => {
  const game = given({ units: [id, MARINE, 'beast', WAMPA, wearing(GUARD, 'enraged')] });
  expect([id, MARINE, 'beast', WAMPA, GUARD].map((name) => game.unit(name).power)).toEqual([5, 4, 4, 4, 4]);
});

card('howler-pack', 'makes a Beast coming and going', (id) => {
  expect(
    given({ hand: [id] }, { units: [GUARD] })
      .play(id)
      .attack(GUARD, id)
      .side(0).units,
  ).toEqual(['beast', 'beast']);
});

card('origin-tree-shyyyo', 'on Kashyyyk, takes 1, 2 and 3 off the first three units', (id) => {
  const game = given({ units: [id], base: KASHYYYK, hand: [`${GUARD}*4`] });
  expect([1, 2, 3, 4].map(() => game.play(GUARD).pass().side(0).ready)).toEqual([17, 15, 14, 10]);
  expect(
    given({ units: [id], hand: [GUARD] })
      .play(GUARD)
      .side(0).ready,
  ).toBe(16);
});

card('beast-lair', 'turns a card into a Beast as the action phase starts', (id) => {
  const game = given({ base: { upgrades: [id] }, hand: [WAMPA] }).nextRound('done', 'done', WAMPA);
  expect(game.side(0)).toMatchObject({ units: ['beast'], discard: [WAMPA] });
});

card('local-support', 'draws the top card if it shares a trait with a friendly unit', (id) => {
  const hand = (top) =>
    given({ hand: [id], units: [MARINE], deck: [top] })
      .play(id)
      .side(0).hand;
  expect([X_WING, WAMPA].map(hand)).toEqual([[X_WING], []]);
});

card('log-trap', 'attacks twice, the second time not a base', (id) => {
  const game = given({ hand: [id], units: [WAMPA] }, { units: [GUARD] }).play(id, 'base');
  expect([game.side(1).damage, game.unit(GUARD).damage]).toEqual([4, 4]);
});

card('migrate', 'makes a Beast for every 3 resources', (id) => {
  expect(
    given({ hand: [id], resources: 8 })
      .play(id)
      .side(0).units,
  ).toEqual(['beast', 'beast']);
});

card('overgrowth', 'strikes on Kashyyyk, and becomes a resource anywhere', (id) => {
  const after = (base) => given({ hand: [id], units: [WAMPA], base }, { units: [GUARD] }).play(id);
  expect([KASHYYYK, 'tusken-camp'].map((base) => after(base).unit(GUARD).damage)).toEqual([4, 0]);
  expect(after('tusken-camp').side(0).resources).toContain(id);
});
