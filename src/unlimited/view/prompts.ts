/** Questions as people see them. */

import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { capitalized, type Text } from '../../core/text.ts';
import type { Writable } from '../../core/writable.ts';
import { saidBy } from '../card-text.ts';
import type { Action } from '../rules/actions.ts';
import { defendersFor, PLAIN_ATTACK } from '../rules/attack.ts';
import { type Card, isSentinel } from '../rules/card.ts';
import { allNamed, named } from '../rules/naming.ts';
import { type Play, priceParts } from '../rules/pricing.ts';
import type { CardQuestion, Question, Word, WordQuestion } from '../rules/questions.ts';
import { scopeOf } from '../rules/scope.ts';
import { type Game, opponentsOf } from '../rules/state.ts';
import type { Waiting } from '../rules/triggers.ts';
import { isStillActing, passWouldEndPhase } from '../rules/turns.ts';
import { type Sayable, Voice } from '../rules/voice.ts';
import { knows } from '../rules/zones.ts';
import { sentence } from '../terms/english.ts';
import { deedOf, verbForHand, whatFollows } from './asking-term.ts';
import { footnoteFor, previewAttack } from './attack-preview.ts';
import { keysOf } from './keys.ts';
import { playerMeant } from './open-side.ts';
import { cardView, knownTop } from './piles.ts';
import type { UnlimitedOption, UnlimitedPrompt } from './shapes.ts';
import { whyNot } from './why-not.ts';

type Option = Writable<UnlimitedOption>;

function said(term: Sayable | Text, source: Card | undefined): Text {
  if (typeof term === 'string') return term;
  return source ? saidBy(source, term) : term.say(new Voice('this card'));
}

const futileIf = (isFutile: boolean, option: Option): Option =>
  isFutile ? Object.assign(option, { futile: true, preview: 'This would do nothing now.' }) : option;

function isIdleEvent(game: Game, { card, seat }: Play): boolean {
  const events = card.now.abilities.filter((ability) => ability.kind === 'event');
  return events.length > 0 && !events.some(({ effect }) => effect.can(scopeOf(game, card, seat)));
}

const WAYS = { smuggle: ' using Smuggle', piloting: ' as a pilot', alternative: ' for its alternative cost' };

function playOption(game: Game, key: string, play: Play): Option {
  const plainly = play.card.now.ways.some(({ name }) => name === 'piloting') ? ' as a unit' : '';
  return futileIf(isIdleEvent(game, play), {
    key,
    kind: 'play',
    label: `Play ${named(play.card)}${play.way ? WAYS[play.way.name] : plainly}`,
    card: cardView(play.card),
    price: priceParts(play),
  });
}

const COUNTER_PREVIEWS = {
  blast: 'Deal 1 damage to each enemy base, and pass for the rest of this round.',
  plan: 'Draw a card, put one under your deck, and pass for the rest of this round.',
};

function actionOption(game: Game, key: string, seat: Seat, action: Action): Option {
  const { kind } = action;
  if (kind === 'play') return playOption(game, key, action.play);
  if (kind === 'attack')
    return {
      key,
      kind,
      label: `Attack with ${named(action.card)}`,
      card: cardView(action.card),
      defenders: defendersFor(game, action.card).map(({ serial }) => serial),
    };
  if (kind === 'initiative')
    return {
      key,
      kind,
      label: 'Take the initiative',
      preview: 'You go first next round, and pass for the rest of this one.',
    };
  if (kind === 'blast' || kind === 'plan')
    return { key, kind, label: `Take the ${kind} counter`, preview: COUNTER_PREVIEWS[kind] };
  if (kind === 'pass') {
    if (!passWouldEndPhase(game)) return { key, kind, label: 'Pass' };
    return { key, kind, label: 'Pass', preview: game.isLastPhase ? 'Ends the game.' : 'Ends the action phase.' };
  }
  const { card, ability } = action;
  return futileIf(!ability.effect.can(scopeOf(game, card, seat)), {
    key,
    kind: ability.deploys ? 'deploy' : 'ability',
    label: ability.deploys && ability.epic ? `Deploy ${named(card)}` : said(ability, card),
    card: cardView(card),
  });
}

const VERBS = { card: 'Choose', divide: 'Add 1 to', resource: 'Resource', defender: 'Attack', discount: 'Give up' };

function cardOption(game: Game, key: string, question: CardQuestion, card: Card | 'done'): Option {
  const { kind, seat, source, term, picked = [], plan = PLAIN_ATTACK, room } = question;
  if (card === 'done')
    return { key, kind: 'done', label: kind === 'resource' ? 'No resource' : picked.length > 0 ? 'Done' : 'Skip' };
  if (!knows(seat, card)) return { key, kind: 'word', label: 'A face-down card' };
  const option: Option = { key, kind: 'card', label: `${VERBS[kind]} ${named(card)}`, card: cardView(card) };
  const verb = kind === 'card' && card.zone === 'hand' && typeof term === 'object' && verbForHand(term);
  if (verb) option.deed = `${verb} ${named(card)}`;
  if (room) option.limit = room(card) - picked.filter((other) => other === card).length;
  if (kind === 'defender' && source) Object.assign(option, previewAttack(game, source, [...picked, card], plan));
  return option;
}

function wordOption(key: string, { kind, term, source }: WordQuestion, word: Word): Option {
  const option: Option = { key, kind: 'word', label: capitalized(said(word.label, word.card ?? source)) };
  const deed = kind === 'yes-no' && typeof term === 'object' && deedOf(term, word.key);
  if (deed) option.deed = deed;
  if (word.card) option.card = cardView(word.card);
  return option;
}

function triggerOption(key: string, seat: Seat, { self, ability, event }: Waiting): Option {
  const isAboutCard = event && event.card !== self && event.card.role !== 'base' && knows(seat, event.card);
  const about = isAboutCard ? ` (for ${named(event.card)})` : '';
  return { key, kind: 'trigger', label: `${said(ability, self)}${about}`, card: cardView(self) };
}

function optionsOf(game: Game, question: Question): Option[] {
  const keys = keysOf(question);
  switch (question.kind) {
    case 'action':
      return question.options.map((action, i) => actionOption(game, at(keys, i), question.seat, action));
    case 'play':
      return question.options.map((play, i) =>
        play === 'done'
          ? { key: at(keys, i), kind: 'done', label: 'Play nothing' }
          : playOption(game, at(keys, i), play),
      );
    case 'trigger':
      return question.options.map((waiting, i) => triggerOption(at(keys, i), question.seat, waiting));
    case 'card':
    case 'divide':
    case 'resource':
    case 'defender':
    case 'discount':
      return question.options.map((card, i) => cardOption(game, at(keys, i), question, card));
    default:
      return question.options.map((word, i) => wordOption(at(keys, i), question, word));
  }
}

function actionHint(game: Game): Text | undefined {
  const isAlone = opponentsOf(game, game.active).every((seat) => !isStillActing(game, seat));
  if (game.isLastPhase) return `This is the last phase: the most HP wins when ${isAlone ? 'you end it' : 'it ends'}.`;
  if (game.ruleset.counters) {
    const isOneLeft = !game.initiativeTaken || game.blast === undefined || game.plan === undefined;
    return isAlone
      ? `The others are done: act for as long as you like, then ${isOneLeft ? 'take a counter' : 'pass'}.`
      : undefined;
  }
  if (isAlone) return 'The initiative is taken: act for as long as you like, then pass.';
  const others = game.sides.length > 2 ? 'The others have' : 'Your opponent';
  return passWouldEndPhase(game) ? `${others} passed: if you pass too, the action phase ends.` : undefined;
}

function wordsOf(game: Game, question: Question): Pick<UnlimitedPrompt, 'text' | 'hint'> {
  const { source, term = '' } = question;
  if (question.kind === 'action') {
    const hint = actionHint(game);
    return { text: 'Your action: play a card, attack, or use an ability.', ...(hint && { hint }) };
  }
  if (question.kind === 'resource') {
    if (game.phase === 'regroup') return { text: 'You may choose a card from your hand to become a resource.' };
    return {
      text: `Choose your ${question.left === 2 ? 'first' : 'second'} starting resource.`,
      hint: 'Resources lie face down and pay for your other cards.',
    };
  }
  if (question.kind === 'trigger')
    return { text: 'Several of your abilities are waiting: choose the next to resolve.' };
  if (question.kind === 'defender' && source) {
    const cards = question.options.filter((card) => card !== 'done');
    const guards =
      cards.length > 0 && cards.every(isSentinel)
        ? `${allNamed(cards)} ${cards.length > 1 ? 'have' : 'has'} Sentinel.`
        : undefined;
    return {
      text: `${named(source)} attacks: choose ${question.picked ? 'a second' : 'the'} defender.`,
      ...(guards && { hint: guards }),
    };
  }
  const [first = '', ...rest] = sentence(said(term, source)).split('\n');
  // A card speaks to its controller, so to anyone else the rest of its text would mean the reverse.
  const hint =
    rest.join('\n') || (source?.controller === question.seat && typeof term === 'object' && whatFollows(source, term));
  return { text: source ? `${named(source)}: ${first}` : first, ...(hint && { hint }) };
}

/** Cards of a deck that the seat has before it, and a hand that it is picking from. */
function shownTo(game: Game, question: Question): Card[] {
  if (question.kind === 'action' || question.kind === 'resource' || question.kind === 'defender' || !question.source)
    return [];
  const hands =
    question.kind === 'card'
      ? question.options.flatMap((card) =>
          card !== 'done' && card.zone === 'hand' && card.controller !== question.seat ? card.controller : [],
        )
      : [];
  const lookedThisStep = game.sides
    .flatMap((side) => knownTop(side.deck, question.seat))
    .filter((card) => game.lookedAt.includes(card));
  return [
    ...lookedThisStep,
    ...[...new Set(hands)].flatMap((seat) => at(game.sides, seat).hand.filter((card) => knows(question.seat, card))),
  ];
}

function runOf(question: Question): UnlimitedPrompt['run'] {
  const { kind, seat } = question;
  const { picked = [], left = 1, least } = 'left' in question ? question : {};
  const isRun = kind !== 'resource' && (picked.length > 0 || left > 1 || kind === 'divide' || kind === 'discount');
  if (!isRun) return undefined;
  return {
    picked: picked.filter((card) => knows(seat, card)).map(({ serial }) => serial),
    left,
    ...(least !== undefined && { least: Math.max(0, least - picked.length) }),
  };
}

export function promptOf(game: Game, question: Question): UnlimitedPrompt {
  const { kind, source, play, seat } = question;
  const shown = shownTo(game, question);
  const options = optionsOf(game, question);
  const words = wordsOf(game, question);
  const reasons = whyNot(game, question);
  const run = runOf(question);
  const player = playerMeant(game, question.bindings);
  const footnote = footnoteFor(options.map(({ preview }) => preview));
  const hint = [player && `This is about ${player}.`, words.hint, footnote].filter(Boolean).join(' ');
  const prompt: Writable<UnlimitedPrompt> = { kind, text: words.text, options };
  if (hint) prompt.hint = hint;
  if (source && knows(seat, source)) prompt.source = cardView(source);
  if (shown.length > 0) prompt.shown = shown.map(cardView);
  if (run) prompt.run = run;
  if (play) prompt.price = priceParts(play, question.kind === 'discount' ? question.picked : undefined);
  if (reasons) prompt.whyNot = reasons;
  if (kind === 'option' && question.intent === -1) prompt.harmful = true;
  return prompt;
}
