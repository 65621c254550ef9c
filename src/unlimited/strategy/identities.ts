/** What each option is, in a form that holds in every deal and is the same for options that are just alike. */

import { POINTLESS } from '../../core/guide.ts';
import { hashOfText, mix, numberOf } from '../../core/hash.ts';
import { onceEach } from '../../core/once-each.ts';
import type { Seat } from '../../core/rules.ts';
import { profileOf } from '../profile.ts';
import type { Action } from '../rules/actions.ts';
import type { Card } from '../rules/card.ts';
import type { Play } from '../rules/pricing.ts';
import type { CardQuestion, Question, WordQuestion } from '../rules/questions.ts';
import { type Game, opponentsOf } from '../rules/state.ts';
import { knows } from '../rules/zones.ts';
import { traits } from '../terms/qualities.ts';
import { isEndless } from './easy.ts';
import { deckSummaryOf } from './encoding/deck-list.ts';
import { backPrint, cardPrint } from './fingerprints.ts';

const KINDS = { attack: 1, initiative: 2, pass: 3, done: 4, word: 5, blast: 6, plan: 7 };

const cardIdentity = (game: Game, card: Card, seat: Seat): number =>
  knows(seat, card) ? cardPrint(game, card) : backPrint(card);

function playIdentity(game: Game, { card, way, host, price }: Play): number {
  const identity = mix(cardPrint(game, card), (way ? numberOf(way) : 0) + 4096 * price);
  return host ? mix(identity, cardPrint(game, host)) : identity;
}

function actionIdentity(game: Game, action: Action): number {
  if (action.kind === 'play') return playIdentity(game, action.play);
  if (action.kind === 'attack') return mix(KINDS.attack, cardPrint(game, action.card));
  if (action.kind === 'ability') return mix(numberOf(action.ability), cardPrint(game, action.card));
  return mix(KINDS[action.kind], game.active);
}

function pickIdentities(game: Game, { options, picked, seat, kind }: CardQuestion): number[] {
  return options.map((card) => {
    if (card === 'done') return mix(KINDS.done, seat);
    let given = 0;
    if (picked) for (let i = 0; i < picked.length; i++) if (picked[i] === card) given++;
    return mix(cardIdentity(game, card, seat), kind.length + 16 * given + 4096 * seat);
  });
}

const namesIn = onceEach<Game['features'], Map<string, number[]>>(() => new Map());

/** Of thousands of names, only those of a card in the game do anything; and of those, a hostile card wants the enemy's. */
function nameIdentities(game: Game, { seat, source, options }: WordQuestion): number[] {
  const known = namesIn(game.features);
  const key = `${seat} ${source?.definition.number} ${options.length}`;
  let identities = known.get(key);
  if (!identities) {
    const isHostile = !source || profileOf(source.face).some(({ to, by }) => to?.side === 'enemy' || by === 'enemy');
    const lists = [...opponentsOf(game, seat), ...(isHostile ? [] : [seat])].map((owner) => deckSummaryOf(game, owner));
    const areTraits = options === traits.choices();
    const isInGame = (word: string): boolean =>
      lists.some((list) => (areTraits ? list.qualities : list.titles).has(word));
    identities = options.map(({ key: word }) => (isInGame(word) ? hashOfText(word) : POINTLESS));
    known.set(key, identities);
  }
  return identities;
}

export function identities(game: Game, question: Question): readonly number[] {
  switch (question.kind) {
    case 'action':
      return question.options.map((action) =>
        isEndless(game) && action !== question.options.at(-1) ? POINTLESS : actionIdentity(game, action),
      );
    case 'play':
      return question.options.map((play) => (play === 'done' ? KINDS.done : playIdentity(game, play)));
    case 'trigger':
      return question.options.map(({ ability, self, event }) =>
        mix(
          mix(numberOf(ability), cardIdentity(game, self, question.seat)),
          event ? cardIdentity(game, event.card, question.seat) : 0,
        ),
      );
    case 'card':
    case 'divide':
    case 'resource':
    case 'defender':
    case 'discount':
      return pickIdentities(game, question);
    case 'name':
      return nameIdentities(game, question);
    default:
      return question.options.map(({ key }) => mix(hashOfText(key), KINDS.word + 16 * question.seat));
  }
}
