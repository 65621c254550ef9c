/** Cards and terms as source text. It is read by its layout, which the formatter fixes: nothing here parses TypeScript. */
import { readdirSync, readFileSync } from 'node:fs';

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** The TypeScript files of a folder of src/unlimited, tests aside. */
export function sourcesIn(folder: string): SourceFile[] {
  const url = new URL(`../../src/unlimited/${folder}/`, import.meta.url);
  return readdirSync(url, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .map((name) => ({ name, text: readFileSync(new URL(name, url), 'utf8') }));
}

export const linesIn = (text: string): number => text.trimEnd().split('\n').length;

/** The identifiers that some code mentions. */
export function namesIn(code: string): Set<string> {
  const bare = code.replace(/^import [^;]*;|\/\*[\s\S]*?\*\/|\/\/.*|'(?:[^'\\\n]|\\.)*'|"[^"\n]*"/gm, ' ');
  return new Set(bare.match(/(?<![\w$]|[^.]\.)[A-Za-z_]\w*/g));
}

/** A file's top-level constants and functions, by name. */
export function definitionsIn(text: string): Map<string, string> {
  const definition = /^(?:export )?(?:const|function) (\w+).*\n(?:[ })\]].*\n|\n(?= ))*/gm;
  return new Map([...text.matchAll(definition)].map(([code, name = '']) => [name, code]));
}

export interface DeclaredCard {
  readonly id: string;
  readonly lines: number;
  /** The terms that it uses, directly or through its set's phrases. */
  readonly terms: ReadonlySet<string>;
  /** It uses a term that its set defines, or has words written by hand. */
  readonly isOwn: boolean;
}

const ENTRY = /^ {2}'?([\w-]+)'?: .*\n(?:(?: {3}| {2}[\]})]).*\n)*/gm;
const HANDWRITTEN = ['reworded', 'say', 'label'];

/** The cards declared in one set's files. */
export function cardsIn(files: readonly SourceFile[]): DeclaredCard[] {
  const definedIn = (name: string): Map<string, string> =>
    definitionsIn(files.find((file) => file.name === name)?.text ?? '');
  const ownTerms = definedIn('own-terms.ts');
  return files.flatMap(({ text }) => {
    const table = /^export const \w+: Declarations<.*\n([\s\S]*?)^};/m.exec(text)?.[1] ?? '';
    const local = new Map([...ownTerms, ...definedIn('phrases.ts'), ...definitionsIn(text)]);
    return [...table.matchAll(ENTRY)].map(([code, id = '']) => {
      const terms = namesIn(code.slice(code.indexOf(':')));
      // A set visits what is added while it is iterated, so phrases within phrases are followed too.
      for (const name of terms) for (const inner of namesIn(local.get(name) ?? '')) terms.add(inner);
      const isOwn = [...terms].some((name) => ownTerms.has(name) || HANDWRITTEN.includes(name));
      return { id, lines: linesIn(code), terms, isOwn };
    });
  });
}
