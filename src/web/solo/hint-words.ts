import { listed, type Text } from '../../core/text.ts';

const verbOf = (pick: Text): string => /^[A-Z][a-z]+(?= )/.exec(pick)?.[0] ?? '';

/** Picks in a row that begin with the same verb, as one clause. */
function clause(picks: readonly Text[]): Text {
  const verb = verbOf(picks[0] ?? '');
  const objects = picks.map((pick) => pick.slice(verb.length).trim());
  const [first = '', ...others] = objects;
  // "Attack with Wampa", "Attack the base".
  if (first.startsWith('with ') && others.length > 0) return `${verb} ${listed(others)} ${first}`;
  const counted = [...new Set(objects)].map((object) => {
    const times = objects.filter((other) => other === object).length;
    return times > 1 ? `${object} ×${times}` : object;
  });
  return `${verb} ${listed(counted)}`.trim();
}

/** The picks of one move as a sentence: "Play Scout ×3 and Viper, then buy Cutter for 2." */
export function inOneSentence(picks: readonly Text[]): Text {
  const runs: Text[][] = [];
  for (const pick of picks) {
    const run = runs.at(-1);
    if (run && verbOf(pick) && verbOf(pick) === verbOf(run[0] ?? '')) run.push(pick);
    else runs.push([pick]);
  }
  const later = (text: Text): Text =>
    /^\w+$/.test(text) ? `answer “${text}”` : text.replace(/^./, (c) => c.toLowerCase());
  const clauses = runs.map(clause).map((text, index) => (index > 0 ? later(text) : text));
  return `${clauses.map((text) => text.replace(/\.$/, '')).join(', then ')}.`;
}
