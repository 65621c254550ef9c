/** The little grammar that terms need to say themselves. */
import { capitalized, listed } from '../../core/text.ts';
import type { Sayable, Voice } from '../rules/voice.ts';
import type { Description, Subject } from './shapes.ts';

export const withArticle = (phrase: string): string => `${/^(?!uni)[aeiou]|^X-/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
export const signed = (value: number, negative = value < 0): string => `${negative ? '-' : '+'}${Math.abs(value)}`;
export const ordinal = (n: number): string => ['first', 'second', 'third', 'fourth'][n - 1] ?? `${n}th`;

export const sentence = (clause: string): string =>
  /[.:?]["*]*$/.test(clause) ? capitalized(clause) : `${capitalized(clause)}.`;

/** Fixed words, or those that depend on the voice. */
export type Wording = string | Sayable['say'];

export const saying = (wording: Wording): Sayable['say'] => (typeof wording === 'string' ? () => wording : wording);

export function sayAll(terms: readonly Sayable[], voice: Voice, conjunction = 'and'): string {
  const said = terms.map((term) => term.say(voice));
  return listed(said, conjunction);
}

/** A whole ability, put back into the middle of a sentence. */
export function clauseOf(text: string): string {
  const plain = text.replaceAll('**', '').replace(/\.$/, '');
  return plain.charAt(0).toLowerCase() + plain.slice(1);
}

/** Clauses as consecutive sentences, the first left in lower case and the last left open. */
export function inSequence(clauses: readonly string[]): string {
  const said = clauses.filter((clause) => clause !== '');
  return said.reduce((text, clause) => `${text}${/\."$/.test(text) ? '' : '.'} ${capitalized(clause)}`);
}

/** "You play a unit" and "you create a unit" as "you play or create a unit", if they differ in just one word. */
export function asAlternatives(phrases: readonly string[]): string | undefined {
  const lists = phrases.map((phrase) => phrase.split(' '));
  const [first = []] = lists;
  const columns = first.map((_, i) => [...new Set(lists.map((words) => words[i] ?? ''))]);
  const alike = lists.every(({ length }) => length === first.length);
  if (!alike || columns.filter(({ length }) => length > 1).length !== 1) return undefined;
  return columns.map((words) => listed(words, 'or')).join(' ');
}

/** Commands in one sentence, saying a shared verb, and a shared recipient, only once. */
export function inOneSentence(clauses: readonly string[], conjunction = 'and'): string {
  const parts = clauses.map((clause) => /^(deal|give|heal) ((?:an?|\d+) [^.,]*?) ((?:to|from) [^.,]*)$/.exec(clause));
  const [, verb, , recipient] = parts[0] ?? [];
  if (!verb || parts.some((part) => part?.[1] !== verb)) return listed(clauses, conjunction);
  const oneRecipient = parts.slice(1).every((part) => /^to (it|each of them)$/.test(part?.[3] ?? ''));
  const objects = parts.map((part) => (oneRecipient ? `${part?.[2]}` : `${part?.[2]} ${part?.[3]}`));
  return `${verb} ${listed(objects, conjunction)}${oneRecipient ? ` ${recipient}` : ''}`;
}

/** Makes plain that several cards get the whole amount apiece. */
export const toEach = (cards: string): string =>
  /^(up to (?!1 )|any number|\d|them|those)/.test(cards) ? `each of ${cards}` : cards;

export const asSubject = (phrase: string): string => (phrase === 'them' ? 'they' : phrase);

/** "Friendly units", where a description would say "a friendly unit". */
export const plurally = (subject: Subject, voice: Voice): string =>
  subject.form === 'description' ? (subject as Description).phrase(voice, true) : subject.say(voice);

export function possessiveOf(phrase: string): string {
  const pronouns: Record<string, string> = { it: 'its', them: 'their', they: 'their', you: 'your' };
  return pronouns[phrase] ?? (/(units|cards|upgrades)$/.test(phrase) ? `${phrase}'` : `${phrase}'s`);
}

const IRREGULAR: Record<string, string> = {
  have: 'has',
  are: 'is',
  were: 'was',
  do: 'does',
  "don't": "doesn't",
  "aren't": "isn't",
  "weren't": "wasn't",
};
const UNCHANGING = new Set(['may', 'can', "can't", 'must', 'would', "didn't"]);

/** Makes the first word of a verb phrase, given in its plural form, agree with the subject. */
export function agreeing(verbPhrase: string, plural: boolean): string {
  if (plural) return verbPhrase;
  return verbPhrase.replace(/^[\w']+/, (verb) => {
    if (UNCHANGING.has(verb) || /ed$/.test(verb)) return verb;
    if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
    return IRREGULAR[verb] ?? (/(s|ch|sh)$/.test(verb) ? `${verb}es` : `${verb}s`);
  });
}

/** A subject and its verb phrase. */
export function stating(subject: string, verbPhrase: string, plural = false): string {
  const said = asSubject(subject);
  return `${said} ${agreeing(verbPhrase, plural || said === 'you' || said === 'they')}`.trim();
}

/** Says a term with the voice changed meanwhile. */
export function sayWith(
  voice: Voice,
  change: Partial<Pick<Voice, 'you' | 'doer' | 'isConditional'>>,
  term: Sayable,
): string {
  const { you, doer, isConditional } = voice;
  const text = term.say(Object.assign(voice, change));
  Object.assign(voice, { you, doer, isConditional });
  return text;
}

/** Says a term as another player's doing: "they", "their". */
export const sayAsThey = (voice: Voice, term: Sayable): string => sayWith(voice, { you: 'they' }, term);

const STATEMENT =
  /^((?:an?|another|each|this|that|it|the|attached|those|they|up to|any|your)\b[^.]*?)\b(gets?|gains?|doubles?|loses?|deals?|captures?|takes?|draws|can't|doesn't) (.*)$/s;

/** What can follow "you may": "a unit gets +1/+0" becomes "give a unit +1/+0". */
export function asCommand(clause: string): string {
  const [, duration = '', rest = clause] = /^(for this \w+), (.*)$/s.exec(clause) ?? [];
  const [, subject, verb = '', object = ''] = STATEMENT.exec(rest) ?? [];
  if (!subject) return clause;
  if (/^gets?$/.test(verb) && !duration && /^\S+ for this \w+$/.test(object))
    return `give ${subject.replace(/^they /, 'them ')}${object}`;
  const bare = verb.endsWith("n't") ? 'be unable to' : verb.replace(/s$/, '');
  return `have ${subject.replace(/^they /, 'them ')}${bare}${duration && `, ${duration},`} ${object.replace(/ and (get|gain|lose)s /, ' and $1 ')}`;
}
