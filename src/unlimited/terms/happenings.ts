/** Kinds of event, for `whenever`, `happened`, `which` and `instead`. */
import type { Timing } from '../rules/ability.ts';
import { type Card, hasFlag, isInPlay } from '../rules/card.ts';
import { asItWas, EventKind, type GameEvent, NOBODY, Tag } from '../rules/events.ts';
import { Flag } from '../rules/flags.ts';
import { Keyword } from '../rules/keywords.ts';
import type { Scope } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import type { Comparison } from './amounts.ts';
import { narrowed, so } from './circumstances.ts';
import { asSubject, saying, stating, type Wording } from './english.ts';
import { attackBy } from './filters.ts';
import { whose } from './players.ts';
import type { Description, Happening, Player, Subject, Tense } from './shapes.ts';
import { self } from './targets.ts';

type Test = (event: GameEvent, scope: Scope) => boolean;

export const happening = (events: number, say: Happening['say'], matches: Test): Happening => ({
  form: 'happening',
  events,
  say,
  matches,
});

/** `verb` is "play/played", or a passive such as "be defeated". */
function conjugated(subject: string, verb: string, tense: Tense): string {
  const [present = '', past = `${present}ed`] = verb.split('/');
  if (tense === 'would') return `${asSubject(subject)} would ${present}`.trim();
  if (present.startsWith('be '))
    return stating(subject, `${tense === 'past' ? 'were' : 'are'}${present.slice(2)}`, subject === '');
  return tense === 'past' ? `${asSubject(subject)} ${past}`.trim() : stating(subject, present);
}

/** Says a subject as the card that the event is about. */
function topic(subject: Subject, voice: Voice): string {
  voice.about = subject.noun.replace(/^(friendly|enemy) /, '');
  return subject.say(voice);
}

/** Only the cards of a description can be counted. */
function countedAs(subject: Subject, deed: (voice: Voice, plural: boolean) => string): Happening['counted'] {
  if (subject.form !== 'description') return undefined;
  return (voice, plural) => `${(subject as Description).phrase(voice, plural)} that ${deed(voice, plural)}`;
}

function ofCard(events: number, verb: string): (subject: Subject) => Happening {
  return (subject) => ({
    ...happening(
      events,
      (voice, tense) => conjugated(topic(subject, voice), verb, tense),
      (event, scope) => subject.includes(event.card, scope),
    ),
    counted: countedAs(subject, (_, plural) => conjugated('', verb, 'past').replace(/^were/, plural ? 'were' : 'was')),
  });
}

function ofPlayer(events: number, verb: string): (who: Player, subject: Subject) => Happening {
  return (who, subject) => ({
    ...happening(
      events,
      (voice, tense) => `${conjugated(who.say(voice), verb, tense)} ${topic(subject, voice)}`.trim(),
      (event, scope) => who.all(scope).includes(event.seat) && subject.includes(event.card, scope),
    ),
    counted: countedAs(subject, (voice) => conjugated(who.say(voice), verb, 'past')),
    byOneOf: who.chosen !== undefined,
  });
}

export const isDefeated = ofCard(EventKind.defeated, 'be defeated');
export const isCaptured = ofCard(EventKind.captured, 'be captured');
export const isHealed = ofCard(EventKind.healed, 'be healed');
export const isPlayed = ofCard(EventKind.played, 'be played');
export const isDeployed = ofCard(EventKind.deployed, 'be deployed');
export const isDiscarded = ofCard(EventKind.discarded, 'be discarded');
export const leavesPlay = ofCard(EventKind.left, 'leave play/left play');
export const entersPlay = ofCard(EventKind.entered, 'enter play/entered play');
export const readies = ofCard(EventKind.readied, 'ready/readied');
export const completesAttack = ofCard(EventKind.attackEnds, 'complete an attack/completed an attack');
/** "After completing this attack": later than all that its end triggers. */
export const attackIsOver = (subject: Subject): Happening => ({
  ...ofCard(EventKind.attackOver, 'have finished this attack/had finished an attack')(subject),
  moment: 'after this attack',
});

export const plays = ofPlayer(EventKind.played, 'play');
export const deploys = ofPlayer(EventKind.deployed, 'deploy');
export const creates = ofPlayer(EventKind.created, 'create/created');
export const defeats = ofPlayer(EventKind.defeated, 'defeat');
export const draws = ofPlayer(EventKind.drawn, 'draw/drew');
export const discards = ofPlayer(EventKind.discarded, 'discard');
export const reveals = ofPlayer(EventKind.revealed, 'reveal');
export const attacksWith = ofPlayer(EventKind.attacks, 'attack with/attacked with');

/** Something that a player does to no card in particular. */
function deedOf(who: Player, events: number, verb: string, object: Wording): Happening {
  return happening(
    events,
    (voice, tense) => `${conjugated(who.say(voice), verb, tense)} ${saying(object)(voice)}`,
    (event, scope) => who.all(scope).includes(event.seat),
  );
}

export const takesInitiative = (who: Player): Happening =>
  deedOf(who, EventKind.initiativeTaken, 'take/took', 'the initiative');

const TIMED = { 'When Played': EventKind.played, 'On Attack': EventKind.attacks, 'When Defeated': EventKind.defeated };

/** Follow it with `useAgain`. An ability with several conditions is used as the one that fired. */
export function usesAbility(who: Player, kind: Timing | 'Bounty'): Happening {
  return happening(
    EventKind.abilityUsed,
    (voice, tense) =>
      kind === 'Bounty'
        ? `${conjugated(who.say(voice), 'collect', tense)} a Bounty`
        : `${conjugated(who.say(voice), 'use/used', tense)} ${kind === 'On Attack' ? 'an' : 'a'} ${kind} ability`,
    ({ used, seat }, scope) =>
      who.all(scope).includes(seat) &&
      (kind === 'Bounty'
        ? used?.ability.keyword === Keyword.Bounty
        : used?.ability.timings.includes(kind) === true && (used.event?.kind ?? TIMED[kind]) === TIMED[kind]),
  );
}

export function attacks(attacker: Subject, defender?: Subject): Happening {
  return happening(
    EventKind.attacks,
    (voice, tense) =>
      `${conjugated(topic(attacker, voice), 'attack', tense)}${defender ? ` ${defender.say(voice)}` : ''}`,
    (event, scope) =>
      attacker.includes(event.card, scope) &&
      (!defender || event.others.some((card) => defender.includes(card, scope))),
  );
}

export function isAttacked(defender: Subject): Happening {
  return happening(
    EventKind.attacks,
    (voice, tense) => conjugated(defender.say(voice), 'be attacked', tense),
    (event, scope) => event.others.some((card) => defender.includes(card, scope)),
  );
}

/** The defender is defeated at any point of the attack. `thatCard` is the defender. */
export function attacksAndDefeats(attacker: Subject, defender: Subject): Happening {
  return happening(
    EventKind.defeated,
    (voice) => `${attacker.say(voice)} attacks and defeats ${topic(defender, voice)}`,
    ({ attack, card }, scope) => {
      if (!attack?.defenders.includes(card) || !defender.includes(card, scope)) return false;
      const begun = scope.game.history.findLast((event) => event.kind === EventKind.attacks && event.attack === attack);
      return begun !== undefined && asItWas(begun, () => attacker.includes(attack.attacker, scope));
    },
  );
}

export function isDefeatedAttacking(subject: Subject): Happening {
  return narrowed(isDefeated(subject), 'while attacking', ({ card, attack }) => attackBy(card, attack) !== undefined);
}

function ofUpgrade(events: number, verb: string): (upgrade: Subject, host: Subject) => Happening {
  return (upgrade, host) =>
    happening(
      events,
      (voice, tense) => `${conjugated(topic(upgrade, voice), verb, tense)} ${host.say(voice)}`,
      (event, scope) => upgrade.includes(event.card, scope) && event.others.some((card) => host.includes(card, scope)),
    );
}

export const attaches = ofUpgrade(EventKind.attached, 'attach to/attached to');
export const detaches = ofUpgrade(EventKind.detached, 'detach from/detached from');

export interface DamageKind {
  /** The card that deals it, the player responsible, or whose card ability it comes from. */
  readonly by?: Subject | Player | 'friendly ability' | 'enemy ability';
  readonly to?: Subject;
  readonly kind?: 'combat' | 'non-combat' | 'indirect';
  readonly amount?: Comparison;
  readonly survives?: boolean;
}

function isDealtBy(by: NonNullable<DamageKind['by']>, event: GameEvent, scope: Scope): boolean {
  if (typeof by === 'string') return event.by !== NOBODY && (event.by === scope.seat) === (by === 'friendly ability');
  return by.form === 'player'
    ? by.all(scope).includes(event.seat)
    : event.source !== undefined && by.includes(event.source, scope);
}

const staysUp = (card: Card): boolean =>
  isInPlay(card) && (card.damage < card.hp || hasFlag(card, Flag.survivesWithoutHp));

/** "Completes an attack", with or without "(and survives)". It is tested as combat damage is dealt, before anything is defeated. */
export function survivesAttack(subject: Subject): Happening {
  return narrowed(completesAttack(subject), 'and survives', ({ card }) => staysUp(card));
}

/** `thatCard` is the card damaged, `thatMuch` the damage. */
export function damageDealt({ by, to, kind, amount, survives }: DamageKind): Happening {
  const tag = kind === 'indirect' ? Tag.indirect : Tag.combat;
  return happening(
    EventKind.damaged,
    (voice, tense) => {
      const damage = [amount?.say(voice), kind, 'damage'].filter(Boolean).join(' ');
      const tail = survives ? ` and ${tense === 'past' ? 'survived' : 'survives'}` : '';
      if (!by)
        return to
          ? `${conjugated(topic(to, voice), 'be dealt', tense)} ${damage}${tail}`
          : conjugated(damage, 'be dealt', tense);
      const dealer =
        typeof by === 'string' ? `${by === 'enemy ability' ? 'an enemy' : 'a friendly'} card's ability` : by.say(voice);
      return `${conjugated(dealer, 'deal/dealt', tense)} ${damage}${to ? ` to ${topic(to, voice)}` : ''}${tail}`;
    },
    (event, scope) =>
      (!kind || ((event.tags & tag) !== 0) !== (kind === 'non-combat')) &&
      (!to || to.includes(event.card, scope)) &&
      (!by || isDealtBy(by, event, scope)) &&
      (!amount || amount.test(event.amount, scope)) &&
      (!survives || staysUp(event.card)),
  );
}

/** Proposals only: the amount is how many tokens are made of each, or how many cards are searched. */
export const createsTokens = (who: Player): Happening => deedOf(who, EventKind.creating, 'create', 'tokens');
export const searchesTop = (who: Player): Happening =>
  deedOf(who, EventKind.searching, 'search', (voice) => `a number of cards from ${whose(who, voice)} deck`);

function moment(events: number, text: string, delayed = `when ${text}`): Happening {
  return { form: 'happening', events, say: () => text, matches: () => true, moment: delayed };
}

const startOf = (events: number, phase: string): Happening =>
  moment(events, `the ${phase} phase starts`, `at the start of the next ${phase} phase`);

export const actionPhaseStarts = startOf(EventKind.actionPhaseStarts, 'action');
export const regroupStarts = startOf(EventKind.regroupStarts, 'regroup');
export const cardsAreReadied = moment(EventKind.cardsReadied, 'cards are readied in the regroup phase');
export const phaseEnds = moment(EventKind.phaseEnds, 'the phase ends');

/** Says that only an event about the ability's own card can match, so that others are not tried. */
export const ownEvent = (inner: Happening): Happening => ({ ...inner, own: true });

export const Played: Happening = { ...ownEvent(isPlayed(self)), label: 'When Played', timing: 'When Played' };
/** Beside `pilot`, whose unit side is not there when the card is played as an upgrade. */
export const PlayedAsUnit: Happening = { ...Played, label: 'When Played as a unit' };
export const Smuggled: Happening = { ...so(Played, 'using Smuggle'), label: 'When Played using Smuggle' };
export const Defeated: Happening = { ...ownEvent(isDefeated(self)), label: 'When Defeated', timing: 'When Defeated' };
export const Attack: Happening = { ...ownEvent(attacks(self)), label: 'On Attack', timing: 'On Attack' };
export const Defense: Happening = { ...isAttacked(self), label: 'On Defense' };
export const Deployed: Happening = { ...ownEvent(isDeployed(self)), label: 'When Deployed' };
export const AttackEnds: Happening = { ...ownEvent(completesAttack(self)), label: 'When Attack Ends' };
