/** A list saved from a spreadsheet, with or without a row that names the columns. */
import Papa from 'papaparse';
import { nameKey } from '../lookup.ts';
import { headingOf, namingOf } from './card-line.ts';
import { type Line, type ParsedDeck, problemAt } from './parsed-deck.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const TITLE_ROWS = 12;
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
    Papa.parse(raw, { delimiter }).errors.some(({ code }) => code === 'MissingQuotes');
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
  const heading = cells.find(headingOf);
  const name = cells.filter((cell) => cell !== count && cell !== heading).join(' ');
  if (!name) return heading ?? text;
  return `${heading ? `${heading}: ` : ''}${count ? `${numberOf(count)} ` : ''}${name}`;
}

interface Header {
  readonly index: number;
  readonly delimiter: string;
  readonly cells: readonly string[];
}

const placeOf = (cells: readonly string[], column: Column): number =>
  cells.findIndex((cell) => COLUMNS[column].test(nameKey(cell.replace(/^#$/, 'count'))));

function findHeader(lines: readonly Line[]): Header | undefined {
  for (const [index, { raw }] of lines.slice(0, TITLE_ROWS).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = cellsOf(raw, delimiter);
      const found = (Object.keys(COLUMNS) as Column[]).filter((column) => placeOf(cells, column) >= 0);
      const namesCards = found.some((column) => column === 'name' || column === 'code' || column === 'number');
      if (namesCards && found.length > 1) return { index, delimiter, cells };
    }
  }
  return undefined;
}

/** Undefined when no row names the columns. */
export function readSpreadsheet(lines: readonly Line[]): ParsedDeck | undefined {
  const header = findHeader(lines);
  if (!header) return undefined;
  const places = new Map((Object.keys(COLUMNS) as Column[]).map((column) => [column, placeOf(header.cells, column)]));
  const has = (column: Column): boolean => places.get(column) !== -1;
  const titles = lines.slice(0, header.index).filter(({ text }) => !/^"?sep=/.test(text));
  const name = titles.map(({ raw }) => cellsOf(raw, header.delimiter).filter(Boolean).join(' ')).find(Boolean);
  const parsed: ParsedDeck = { name, mentions: [], problems: [] };
  if (!has('count') && !has('main')) {
    parsed.problems.push({
      severity: 'warning',
      message: 'No column is named "Count", so each row was read as one copy.',
    });
  }
  let above: string | undefined;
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
    const numbered = /^\d+$/.test(cell('number')) ? `${cell('set')}_${cell('number')}` : cell('number');
    const codes = [cell('code'), numbered].filter(Boolean);
    const naming = namingOf(`${cell('name')} ${cell('subtitle')}`.trim() || (codes[0] ?? ''));
    const card = { set: cell('set').toUpperCase(), ...naming, codes: [...codes, ...(naming.codes ?? [])], text, line };
    const spare = numberOf(cell('sideboard'));
    const count = has('count') || has('main') ? cell('count') || cell('main') : '1';
    const alone = heading === 'leader' || heading === 'base';
    if (spare > 0) parsed.mentions.push({ ...card, count: spare, section: 'sideboard' });
    if (spare > 0 && !Number(count)) continue;
    const section = heading === 'type' ? 'main' : heading;
    parsed.mentions.push({ ...card, count: alone && !count ? 1 : numberOf(count), section });
  }
  return parsed;
}
