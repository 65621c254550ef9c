/** `npm run card-figures`: how short the cards are, how few need terms of their own, and which terms nothing uses. */
import { Command } from 'commander';
import { playableDefinitions } from '../src/unlimited/cards/pool.ts';
import { cardsIn, type DeclaredCard, definitionsIn, linesIn, namesIn, sourcesIn } from './card-figures/sources.ts';
import { runScript } from './run-script.ts';

const FIRST_SIX = ['sor', 'shd', 'twi', 'jtl', 'lof', 'ibh'];
const GOALS = { medianLines: 5, ownShare: 0.05, engineLines: 12_000 };

const setOf = new Map(playableDefinitions.map(({ facts }) => [facts.id, facts.code.replace(/_.*/, '').toLowerCase()]));
const sets = [...new Set(setOf.values())];
const declared = sets.flatMap((set) => cardsIn(sourcesIn(`cards/${set}`)));
const termFiles = sourcesIn('terms');

/** Each exported term, with the cards that use it and whether any other term or rule does. */
function vocabulary(): { name: string; users: DeclaredCard[]; builtOn: boolean }[] {
  const definitions = termFiles.flatMap(({ text }) => [...definitionsIn(text)]);
  const elsewhere = sourcesIn('.').filter(
    ({ name, text }) => !/^(cards|terms)\b/.test(name) && text.includes('/terms/'),
  );
  const mentions = [
    ...definitions.map(([name, code]) => ({ name, names: namesIn(code) })),
    ...elsewhere.map(({ name, text }) => ({ name, names: namesIn(text) })),
  ];
  return definitions
    .filter(([, code]) => code.startsWith('export '))
    .map(([name]) => ({
      name,
      users: declared.filter(({ terms }) => terms.has(name)),
      builtOn: mentions.some((other) => other.name !== name && other.names.has(name)),
    }));
}

function run(flags: { list?: boolean }): void {
  const terms = vocabulary();
  const soleUsers = new Set(terms.flatMap(({ users, builtOn }) => (users.length === 1 && !builtOn ? users : [])));
  const faults = terms
    .filter(({ users, builtOn }) => users.length === 0 && !builtOn)
    .map(({ name }) => `Nothing uses the term ${name}.`);
  for (const [label, group] of [
    ['First six sets', FIRST_SIX],
    ['All sets', sets],
  ] as const) {
    const inGroup = (id: string): boolean => group.includes(setOf.get(id) ?? '');
    const total = [...setOf.keys()].filter(inGroup).length;
    const cards = declared.filter(({ id }) => inGroup(id));
    const median = cards.map(({ lines }) => lines).sort((a, b) => a - b)[cards.length >> 1] ?? 0;
    const own = cards.filter(({ isOwn }) => isOwn).length;
    const singular = cards.filter((card) => card.isOwn || soleUsers.has(card)).length;
    const share = (count: number): string => `${count} (${((100 * count) / total).toFixed(1)}%)`;
    console.log(`${label}: ${total} cards, ${cards.length} with an ability; median lines of those: ${median}`);
    console.log(`  with a term or wording of their own: ${share(own)}`);
    console.log(`  counting a term of the vocabulary that no other card uses: ${share(singular)}`);
    if (median > GOALS.medianLines) faults.push(`${label}: the median card is over ${GOALS.medianLines} lines.`);
    if (own > GOALS.ownShare * total) faults.push(`${label}: over ${100 * GOALS.ownShare}% have a term of their own.`);
  }
  const [rules = 0, termLines = 0] = [sourcesIn('rules'), termFiles].map((files) =>
    files.reduce((lines, { text }) => lines + linesIn(text), 0),
  );
  console.log(`Rules and terms, tests aside: ${rules + termLines} lines (${rules} and ${termLines})`);
  if (rules + termLines >= GOALS.engineLines) console.log(`That is over the aim of ${GOALS.engineLines}.`);
  if (flags.list)
    for (const card of declared) {
      const sole = terms.filter(({ users, builtOn }) => !builtOn && users.length === 1 && users[0] === card);
      const reasons = [...(card.isOwn ? ['its own'] : []), ...sole.map(({ name }) => name)];
      if (reasons.length > 0) console.log(`${card.id}: ${reasons.join(', ')}`);
    }
  const found = new Set(declared.map(({ id }) => id));
  for (const { facts } of playableDefinitions)
    if (!facts.textless && !found.has(facts.id)) faults.push(`The declaration of ${facts.id} was not found.`);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}

await runScript(
  new Command('npm run card-figures --').option('--list', 'name the cards that are counted, and why').action(run),
);
