/** Steps, picks and findings in words. */

import { at } from '../../core/at.ts';
import type { Difference } from '../positions/differences.ts';
import { nameOfId } from '../positions/load-position.ts';
import { idOf } from '../rules/card.ts';
import type { Question } from '../rules/questions.ts';
import type { Liberty } from './attempt.ts';
import type { Hint } from './case.ts';
import type { Failure, Finding } from './check-case.ts';
import { cardOfOption, isRefusal } from './hints.ts';
import { type Move, referenceTo } from './legal.ts';
import { nameOfReference } from './offers.ts';

const VERBS: Readonly<Record<Move['do'], string>> = {
  play: 'play',
  attack: 'attack with',
  ability: 'use',
  deploy: 'deploy',
  initiative: 'take the initiative',
  blast: 'take the blast counter',
  plan: 'take the plan counter',
  pass: 'pass',
  edit: 'edit',
};
const STACK_LINES = 8;

export const describeMove = ({ do: kind, card, via }: Move): string =>
  `${VERBS[kind]}${card ? ` ${nameOfId(card)}` : ''}${via ? ` (${via})` : ''}`;

function describeHint({ player, cards = [], amounts = {}, number, name, declined, button }: Hint): string {
  const parts = [
    ...cards.map(nameOfReference),
    ...Object.entries(amounts).map(([card, amount]) => `${amount} on ${nameOfReference(card)}`),
    number,
    name && `"${name}"`,
    declined ? 'declines' : undefined,
    button === true ? 'a button' : button || undefined,
  ];
  return `P${player} ${parts.filter((part) => part !== undefined).join(' + ') || 'nothing'}`;
}

export const describeHints = (hints: readonly Hint[]): string => hints.map(describeHint).join(' > ');

export function describeLiberty({ question, index }: Liberty): string {
  const option = at<Question['options'][number]>(question.options, index);
  const card = cardOfOption(option);
  const word = option !== 'done' && 'key' in option ? `answers ${option.key}` : 'declines';
  const answer = card ? `picks ${nameOfReference(referenceTo(card))}` : isRefusal(option) ? 'declines' : word;
  return `player ${question.seat} ${answer} for ${question.source ? nameOfId(idOf(question.source)) : 'the rules'}`;
}

function tallied(entries: readonly string[]): string {
  const times = (entry: string): number => entries.filter((other) => other === entry).length;
  return [...new Set(entries)].map((entry) => (times(entry) > 1 ? `${entry} x${times(entry)}` : entry)).join('; ');
}

function differenceLines({ field, expected, actual }: Difference): string[] {
  if (actual.length === 0) return [`${field}: only the case has ${tallied(expected)}`];
  if (expected.length === 0) return [`${field}: only we have ${tallied(actual)}`];
  const [theirs, ours] = [tallied(expected), tallied(actual)];
  if (theirs.length + ours.length < 40) return [`${field}: the case has ${theirs}, we have ${ours}`];
  return [`${field}:`, `  case: ${theirs}`, `  ours: ${ours}`];
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const heading = ({ id, step, action }: Finding): string =>
  step > 0 ? `${id}, step ${step}, ${action}` : `${id}, start`;

export const describeOffer = (finding: Finding): string =>
  [`OFFER ${heading(finding)}`, ...indented(finding.differences.flatMap(differenceLines))].join('\n');

export function describeFailure(failure: Failure): string {
  const { reason, picks, differences, log } = failure;
  return [
    `FAIL ${heading(failure)}`,
    ...indented([
      ...(picks ? [`picks: ${picks}`] : []),
      ...reason.split('\n').slice(0, STACK_LINES),
      ...indented(differences.flatMap(differenceLines)),
      ...(log.length > 0 ? ['our log:', ...indented(log)] : []),
    ]),
  ].join('\n');
}
