/** Runs the lines of case files, and adds up what became of them. */
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/text.ts';
import { nameOfId } from '../positions/load-position.ts';
import { readCase } from './case.ts';
import { checkCase, type Failure, type Finding } from './check-case.ts';
import { describeFailure, describeOffer } from './describe.ts';
import { type Entry, entriesOf } from './entries.ts';

/** Each that is given narrows the cases to be run. */
export interface Selection {
  /** Ids, or their first parts: `games`, `rules/capture`. */
  readonly only?: readonly string[];
  /** Cards under test. */
  readonly card?: readonly string[];
  /** Cards that appear anywhere in the case. */
  readonly with?: readonly string[];
  /** The sets that all its cards must be from. */
  readonly sets?: readonly string[];
}

export interface CheckOptions extends Selection {
  /** Keep to the picks, and decline only what they decline. */
  readonly strict?: boolean;
}

export interface Report {
  readonly passed: string[];
  readonly failures: Failure[];
  readonly unsupported: { readonly id: string; readonly cards: readonly string[] }[];
  readonly malformed: { readonly file: string; readonly line: number; readonly message: string }[];
  readonly offers: Finding[];
}

export const emptyReport = (): Report => ({ passed: [], failures: [], unsupported: [], malformed: [], offers: [] });

function isSelected(json: unknown, selection: Selection): boolean {
  const { id, card, sets }: Record<string, unknown> = Object(json);
  if (typeof id !== 'string') return true;
  const line = selection.with ? JSON.stringify(json) : '';
  const isChosenSet = (set: unknown): boolean => selection.sets?.includes(`${set}`.toLowerCase()) ?? true;
  return (
    (selection.only?.some((start) => `${id.toLowerCase()}/`.startsWith(`${start}/`)) ?? true) &&
    (selection.card?.includes(`${card}`) ?? true) &&
    (selection.with?.some((other) => line.includes(`"${other}"`) || line.includes(`"${other}*`)) ?? true) &&
    (Array.isArray(sets) ? sets.every(isChosenSet) : !selection.sets)
  );
}

function checkEntry(report: Report, entry: Entry, options: CheckOptions): void {
  if ('fault' in entry) throw new InputError(entry.fault);
  if (!isSelected(entry.json, options)) return;
  const subject = readCase(entry.json);
  const verdict = checkCase(subject, options);
  if (verdict.kind === 'failed') report.failures.push(verdict.failure);
  else if (verdict.kind === 'unsupported') report.unsupported.push({ id: subject.id, cards: verdict.cards });
  else {
    report.passed.push(subject.id);
    report.offers.push(...verdict.offers);
  }
}

/** Past this many, it is plainly not a case file. */
const MOST_MALFORMED = 200;

/** Throws `InputError` for a file past the limits. */
export function checkFile(report: Report, file: string, text: string, options: CheckOptions = {}): void {
  let malformed = 0;
  for (const entry of entriesOf(text)) {
    try {
      checkEntry(report, entry, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isLast = ++malformed === MOST_MALFORMED;
      const message = isLast ? `After ${MOST_MALFORMED} malformed lines, the rest was not read.` : error.message;
      report.malformed.push({ file, line: entry.line, message });
      if (isLast) return;
    }
  }
}

export const casesIn = ({ passed, failures, unsupported, malformed }: Report): number =>
  passed.length + failures.length + unsupported.length + malformed.length;

const CARDS_NAMED = 8;

function describeUnsupported({ unsupported }: Report): string[] {
  const cases = new Map<string, number>();
  for (const { cards } of unsupported) for (const card of cards) cases.set(card, (cases.get(card) ?? 0) + 1);
  const names = [...cases].sort((a, b) => b[1] - a[1]).map(([card, count]) => `${nameOfId(card)} (${count})`);
  const more = names.length > CARDS_NAMED ? `; and ${names.length - CARDS_NAMED} more` : '';
  return names.length > 0 ? [`Not playable: ${names.slice(0, CARDS_NAMED).join('; ')}${more}.`] : [];
}

export function describeReport(report: Report, withOffers: boolean): string {
  const { passed, failures, unsupported, malformed, offers } = report;
  const totals = [`${passed.length} passed`, `${failures.length} failed`, `${unsupported.length} unsupported`];
  if (malformed.length > 0) totals.push(counted(malformed.length, 'malformed line'));
  if (offers.length > 0)
    totals.push(`offers differ in ${counted(offers.length, 'step')}${withOffers ? '' : ' (--offers)'}`);
  return [
    ...failures.map(describeFailure),
    ...(withOffers ? offers.map(describeOffer) : []),
    ...malformed.map(({ file, line, message }) => `MALFORMED ${file}, line ${line}: ${message}`),
    ...describeUnsupported(report),
    `${totals.join(', ')}.`,
  ].join('\n\n');
}
