/** `npm run card-figures`: how short the cards are, how few need terms of their own, and which terms nothing uses. */
import { Command } from 'commander';
import { playableDefinitions } from '../src/unlimited/cards/pool.ts';
import { SETS, type SetCode } from '../src/unlimited/facts.ts';
import { cardsIn, type DeclaredCard, definitionsIn, linesIn, namesIn, sourcesIn } from './card-figures/sources.ts';
import { runScript } from './run-script.ts';

const GOALS = { medianLines: 5, ownShare: 0.05, engineLines: 12_000 };

const declared = SETS.flatMap((set) => cardsIn(sourcesIn(`cards/${set.toLowerCase()}`)));

/** The exported terms that no other term and no rule builds on, each with the cards that use it. */
function leafTerms(): { name: string; users: DeclaredCard[] }[] {
  const definitions = sourcesIn('terms')
    .filter(({ name }) => name !== 'tree.ts')
    .flatMap(({ text }) => [...definitionsIn(text)]);
  const importers = sourcesIn('.').filter(
    ({ name, text }) => !/^(cards|terms)\b/.test(name) && text.includes('/terms/'),
  );
  const builtOn = new Set([
    ...definitions.flatMap(([name, code]) => [...namesIn(code)].filter((other) => other !== name)),
    ...importers.flatMap(({ text }) => [...namesIn(text)]),
  ]);
  return definitions
    .filter(([name, code]) => code.startsWith('export ') && !builtOn.has(name))
    .map(([name]) => ({ name, users: declared.filter(({ terms }) => terms.has(name)) }));
}

const leaves = leafTerms();

const soleTermsOf = (card: DeclaredCard): string[] =>
  leaves.filter(({ users }) => users.length === 1 && users[0] === card).map(({ name }) => name);

/** Prints the figures of some sets, and returns the goals that they miss. */
function measureCards(label: string, sets: readonly SetCode[]): string[] {
  const ids = new Set(playableDefinitions.filter(({ facts }) => sets.includes(facts.set)).map(({ facts }) => facts.id));
  const cards = declared.filter(({ id }) => ids.has(id));
  const median = cards.map(({ lines }) => lines).sort((a, b) => a - b)[Math.floor(cards.length / 2)] ?? 0;
  const own = cards.filter(({ isOwn }) => isOwn).length;
  const singular = cards.filter((card) => card.isOwn || soleTermsOf(card).length > 0).length;
  const share = (count: number): string => `${count} (${((100 * count) / ids.size).toFixed(1)}%)`;
  console.log(`${label}: ${ids.size} cards, ${cards.length} with an ability; median lines of those: ${median}`);
  console.log(`  with a term or wording of their own: ${share(own)}`);
  console.log(`  or with a term of the vocabulary that no other card uses: ${share(singular)}`);
  return [
    ...(median > GOALS.medianLines ? [`${label}: the median card is over ${GOALS.medianLines} lines.`] : []),
    ...(own > GOALS.ownShare * ids.size ? [`${label}: over ${100 * GOALS.ownShare}% have a term of their own.`] : []),
  ];
}

function measureEngine(): string[] {
  const linesOf = (folder: string): number => sourcesIn(folder).reduce((lines, { text }) => lines + linesIn(text), 0);
  const [rules, terms] = [linesOf('rules'), linesOf('terms')];
  console.log(`Rules and terms, tests aside: ${rules + terms} lines (${rules} and ${terms})`);
  return rules + terms < GOALS.engineLines ? [] : [`Rules and terms are not under ${GOALS.engineLines} lines.`];
}

/** Dead terms, which knip cannot see through the index, and whatever would make the figures too low. */
function untidiness(): string[] {
  const found = new Set(declared.map(({ id }) => id));
  return [
    ...leaves.filter(({ users }) => users.length === 0).map(({ name }) => `Nothing uses the term ${name}.`),
    ...sourcesIn('cards')
      .filter(({ text }) => /from '\.\.\/\w+\/(own-terms|phrases)/.test(text))
      .map(({ name }) => `${name} borrows from another set: move what they share into terms/.`),
    ...playableDefinitions
      .filter(({ facts }) => !facts.textless && !found.has(facts.id))
      .map(({ facts }) => `The declaration of ${facts.id} was not found.`),
  ];
}

function run(flags: { list?: boolean }): void {
  const faults = [
    ...measureCards('First six sets', SETS.slice(0, 6)),
    ...measureCards('All sets', SETS),
    ...measureEngine(),
    ...untidiness(),
  ];
  for (const card of flags.list ? declared : []) {
    const reasons = [...(card.isOwn ? ['its own'] : []), ...soleTermsOf(card)];
    if (reasons.length > 0) console.log(`${card.id}: ${reasons.join(', ')}`);
  }
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}

await runScript(
  new Command('npm run card-figures --').option('--list', 'name the cards that are counted, and why').action(run),
);
