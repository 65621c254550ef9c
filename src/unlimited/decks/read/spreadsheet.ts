/** A list saved from a spreadsheet, with or without a row that names the columns. */
import Papa from 'papaparse';
import { counted } from '../../../core/text.ts';
import { nameKey } from '../lookup.ts';
import { codeOf, headingOf, namingOf, unknownCardsOver } from './card-line.ts';
import { type Line, type ParsedDeck, problemAt } from './parsed-deck.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const TITLE_ROWS = 12;
/** Cells further right are not looked at for a column’s name or a heading. */
const MOST_COLUMNS = 64;
const TALLEST_CELL = 20;

const COLUMNS = {
  count: /^(count|qty|quantity|copies|amount)$/,
  name: /^(card|(card)?(name|title))$/,
  subtitle: /^(card)?subtitle$/,
  code: /^(card)?(id|code)$/,
  set: /^(set(code)?|expansion)$/,
  number: /^(card|collector|set)?(number|no|num)$/,
  section: /^(section|board|zone|pile|part|slot)$/,
  type: /^((card)?type|category)$/,
  main: /^(main|maindeck|mainboard)$/,
  sideboard: /^(side|sideboard)$/,
};
type Column = keyof typeof COLUMNS;

const cellsOf = (text: string, delimiter: string): string[] =>
  (Papa.parse<string[]>(text, { delimiter }).data[0] ?? []).map((cell) => cell.trim().replace(/^="(.*)"$|^'/, '$1'));

/** As a cell's format may write it: `3`, `3.0`, `3,00`, `1.2E+01`. */
const isWhole = (cell: string): boolean => /^(\d{1,4}([.,]0+)?|\d([.,]\d+)?e\+?0?\d)$/i.test(cell);
const numberOf = (cell: string): number => (isWhole(cell) ? Number(cell.replace(',', '.')) : Number.NaN);

/** A quoted cell, such as a note, can run over several lines. */
function rowsOf(lines: readonly Line[], delimiter: string): Line[] {
  const isOpen = (raw: string): boolean =>
    raw.includes('"') && Papa.parse(raw, { delimiter }).errors.some(({ code }) => code === 'MissingQuotes');
  const rows: Line[] = [];
  let continuing = 0;
  for (const [index, line] of lines.entries()) {
    if (continuing-- > 0) continue;
    const after = isOpen(line.raw) ? lines.slice(index + 1, index + TALLEST_CELL) : [];
    continuing = after.findIndex(({ raw }) => raw.split('"').length % 2 === 0) + 1;
    rows.push({ ...line, raw: [line, ...after.slice(0, continuing)].map(({ raw }) => raw).join(' ') });
  }
  return rows;
}

/** A row under no header, as the line that a player would type. Other lines come back as they are. */
export function withoutCells(text: string): string {
  if (!/\t|^[",;]|[,;]$|^\d+[,;]|[,;] ?\d+([,;]|$)/.test(text)) return text;
  const delimiter = DELIMITERS.find((each) => text.includes(each)) ?? ',';
  const cells = cellsOf(text, delimiter === '|' ? ',' : delimiter).filter(Boolean);
  if (cells.length < 2) return cells.join('');
  const count = cells.find(isWhole);
  const heading = cells.slice(0, MOST_COLUMNS).find(headingOf);
  const name = cells.filter((cell) => cell !== count && cell !== heading).join(' ');
  if (!name) return heading ?? text;
  return `${heading ? `${heading}: ` : ''}${count ? `${numberOf(count)} ` : ''}${name}`;
}

interface Header {
  readonly index: number;
  readonly delimiter: string;
  readonly cells: readonly string[];
  readonly places: ReadonlyMap<Column, number>;
}

/** Where each column that the cells name stands. */
function placesOf(cells: readonly string[]): Map<Column, number> {
  const keys = cells.slice(0, MOST_COLUMNS).map((cell) => nameKey(cell.replace(/^#$/, 'count')));
  const places = (Object.keys(COLUMNS) as Column[]).map(
    (column) => [column, keys.findIndex((key) => COLUMNS[column].test(key))] as const,
  );
  return new Map(places.filter(([, place]) => place >= 0));
}

function findHeader(lines: readonly Line[]): Header | undefined {
  for (const [index, { raw }] of lines.slice(0, TITLE_ROWS).entries()) {
    for (const delimiter of DELIMITERS.filter((each) => raw.includes(each))) {
      const cells = cellsOf(raw, delimiter);
      const places = placesOf(cells);
      const namesCards = places.has('name') || places.has('code') || places.has('number');
      if (namesCards && places.size > 1) return { index, delimiter, cells, places };
    }
  }
  return undefined;
}

/** Undefined when no row names the columns. */
export function readSpreadsheet(lines: readonly Line[], mostUnknown: number): ParsedDeck | undefined {
  const header = findHeader(lines);
  if (!header) return undefined;
  const { places } = header;
  const has = (column: Column): boolean => places.has(column);
  const titles = lines.slice(0, header.index).filter(({ text }) => !/^"?sep=/.test(text));
  const name = titles.map(({ raw }) => cellsOf(raw, header.delimiter).filter(Boolean).join(' ')).find(Boolean);
  const parsed: ParsedDeck = { name, mentions: [], problems: [] };
  if (!has('count') && !has('main')) {
    parsed.problems.push({
      severity: 'warning',
      message: 'No column is named "Count", so each row was read as one copy.',
    });
  }
  const isHopeless = unknownCardsOver(mostUnknown);
  let above: string | undefined;
  let withoutCopies = 0;
  for (const { raw, text, line } of rowsOf(lines.slice(header.index + 1), header.delimiter)) {
    const cells = cellsOf(raw, header.delimiter);
    const filled = cells.filter(Boolean);
    const cell = (column: Column): string => cells[places.get(column) ?? -1] ?? '';
    if (filled.every((each) => !nameKey(each)) || cells.join() === header.cells.join()) continue;
    if (filled.some((each) => /^(grand |sub)?total:?$/i.test(each)) || text.startsWith('#')) continue;
    if (filled.length === 1 && headingOf(filled.join())) {
      above = filled.join();
      continue;
    }
    // A section is often written once, beside the first of its rows.
    above = cell('section') || above;
    const inSideboard = /^(y|yes|true|x)$/i.test(cell('sideboard'));
    const heading = inSideboard ? 'sideboard' : headingOf(above ?? cell('type'));
    if (above && !heading) {
      parsed.problems.push(
        problemAt('error', { text, line }, 'is in no section of a deck: leader, base, deck or sideboard.'),
      );
      continue;
    }
    const codes = [cell('code'), codeOf(cell('set'), cell('number'))].filter(Boolean);
    const naming = namingOf(`${cell('name')} ${cell('subtitle')}`.trim() || (codes[0] ?? ''));
    const card = { set: cell('set').toUpperCase(), ...naming, codes: [...codes, ...(naming.codes ?? [])], text, line };
    const spare = numberOf(cell('sideboard'));
    const count = has('count') || has('main') ? cell('count') || cell('main') : '1';
    const alone = heading === 'leader' || heading === 'base';
    const copies = count === '' ? Number(alone) : numberOf(count);
    if (spare > 0) parsed.mentions.push({ ...card, count: spare, section: 'sideboard' });
    if (spare > 0 ? copies > 0 : copies !== 0)
      parsed.mentions.push({ ...card, count: copies, section: heading === 'type' ? 'main' : heading });
    else if (!(spare > 0)) {
      withoutCopies++;
      continue;
    }
    if (isHopeless(card)) break;
  }
  if (withoutCopies > 0) {
    const message = `Left out ${counted(withoutCopies, 'row')} whose quantity is blank or 0.`;
    parsed.problems.push({ severity: 'warning', message });
  }
  return parsed;
}
