/** `npm run text`: each card's facts and generated text against the reference table, to catch a forgotten clause. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { nameList } from '../src/cli/flags.ts';
import { InputError } from '../src/core/input-error.ts';
import { plainText } from '../src/core/text.ts';
import { factsById } from '../src/unlimited/cards/all-facts.ts';
import { faceOf, isPlayable } from '../src/unlimited/catalogue.ts';
import { referenceFolder } from './reference.ts';
import { runScript } from './run-script.ts';
import { factDifferences, type ReferenceCard } from './text/facts.ts';
import { markDifferences } from './text/marks.ts';

const EXCEPTIONS = 'tools/text/exceptions';

/** The marks excused for each card. A line is `id | mark, mark | reason`. */
function exceptionsFor(set: string): Map<string, string[]> {
  const file = new URL(`../${EXCEPTIONS}/${set}.txt`, import.meta.url);
  const exceptions = new Map<string, string[]>();
  for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
    if (line.trim() === '' || line.startsWith('#')) continue;
    const [id = '', marks, reason] = line.split(' | ');
    if (!marks || !reason) throw new InputError(`${EXCEPTIONS}/${set}.txt: "${line}" is not "id | marks | reason".`);
    exceptions.set(id, [...(exceptions.get(id) ?? []), ...marks.split(', ')]);
  }
  return exceptions;
}

/** A leader's sides are compared apart, so that an ability on the wrong one shows. */
function sidesOf(card: ReferenceCard): { printed: string; ours: string }[] {
  const { text, backText } = faceOf(card.id);
  const joined = (lines: readonly (string | undefined)[]): string => lines.filter(Boolean).join('\n');
  const [front, back] = [text, backText].map((lines) => joined(lines.map((line) => plainText(line))));
  const printed = [joined([card.text, card.epicAction]), joined([card.unitText, card.pilotText])];
  if (card.type !== 'leader' || !card.unitText) return [{ printed: joined(printed), ours: joined([front, back]) }];
  return [front, back].map((ours = '', side) => ({ printed: printed[side] ?? '', ours }));
}

interface Totals {
  facts: number;
  texts: number;
  excused: number;
  faults: number;
}

function checkCard(card: ReferenceCard, excused: readonly string[], totals: Totals, show: boolean): void {
  const sides = isPlayable(card.id) ? sidesOf(card) : [];
  const marks = sides.flatMap(({ printed, ours }) => markDifferences(printed, ours, card.title));
  const problems = [
    ...factDifferences(card, factsById.get(card.id)),
    ...marks.filter((mark) => !excused.includes(mark)),
    ...excused.filter((mark) => sides.length > 0 && !marks.includes(mark)).map((mark) => `${mark} (a stale exception)`),
  ];
  totals.facts++;
  if (sides.length > 0) totals.texts++;
  if (sides.length > 0 && excused.length > 0) totals.excused++;
  if (problems.length > 0) totals.faults++;
  if (problems.length === 0 && !(show && sides.length > 0)) return;
  const inOneLine = (texts: string[]): string =>
    texts
      .join(' || ')
      .replace(/ ?\(.*?\)/g, '')
      .replaceAll('\n', ' / ');
  console.log(`${card.id} | ${problems.join(', ') || 'agrees'}`);
  console.log(`  printed: ${inOneLine(sides.map(({ printed }) => printed))}`);
  for (const ruling of card.rulings ?? []) if (ruling.includes('ERRATA')) console.log(`  ${ruling}`);
  console.log(`  ours:    ${inOneLine(sides.map(({ ours }) => ours))}\n`);
}

function run(names: string[], flags: { card?: string[]; show?: boolean }): void {
  const folder = referenceFolder('cards');
  if (!folder) return;
  const totals = { facts: 0, texts: 0, excused: 0, faults: 0 };
  for (const file of readdirSync(folder)) {
    const set = file.replace('.jsonl', '').toLowerCase();
    if (names.length > 0 && !names.some((name) => name.toLowerCase() === set)) continue;
    const exceptions = exceptionsFor(set);
    for (const line of readFileSync(join(folder, file), 'utf8').trim().split('\n')) {
      const card: ReferenceCard = JSON.parse(line);
      if (flags.card && !flags.card.includes(card.id)) continue;
      checkCard(card, exceptions.get(card.id) ?? [], totals, flags.show === true || flags.card !== undefined);
    }
  }
  if (totals.facts === 0) throw new InputError('No card fits.');
  const { facts, texts, excused, faults } = totals;
  console.log(`Facts of ${facts} cards and text of ${texts}: ${faults} differ, ${excused} have a listed exception.`);
  if (faults === 0) return;
  console.log(`-x is printed but not ours, +x the reverse. If the wording rightly differs, add the card's first line`);
  console.log(`and " | the reason" to ${EXCEPTIONS}/<set>.txt.`);
  process.exitCode = 1;
}

await runScript(
  new Command('npm run text --')
    .argument('[sets...]', 'set codes, or tokens; all by default')
    .option('--card <ids>', 'only these cards, with both texts', nameList)
    .option('--show', 'print both texts of every card, for proofreading')
    .action(run),
);
