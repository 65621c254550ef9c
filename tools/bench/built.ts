/** The compiled modules, which are what users run, with the types of their sources. */
interface Modules {
  index: typeof import('../../src/index.ts');
  'cli/sim/named-deck': typeof import('../../src/cli/sim/named-deck.ts');
  'server/games/online-game': typeof import('../../src/server/games/online-game.ts');
  'sim/realms-simulator': typeof import('../../src/sim/realms-simulator.ts');
  'sim/run': typeof import('../../src/sim/run.ts');
  'sim/tally': typeof import('../../src/sim/tally.ts');
  'sim/unlimited-simulator': typeof import('../../src/sim/unlimited-simulator.ts');
  'table/games/unlimited': typeof import('../../src/table/games/unlimited.ts');
  'table/table': typeof import('../../src/table/table.ts');
  'unlimited/cards/all-facts': typeof import('../../src/unlimited/cards/all-facts.ts');
  'unlimited/decks/starters': typeof import('../../src/unlimited/decks/starters.ts');
  'unlimited/decks/write': typeof import('../../src/unlimited/decks/write.ts');
}

export const built = <Name extends keyof Modules>(name: Name): Promise<Modules[Name]> =>
  import(new URL(`../../dist/${name}.js`, import.meta.url).href);
