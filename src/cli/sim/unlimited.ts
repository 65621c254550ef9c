import type { Command } from 'commander';
import { moduleBeside } from './module-beside.ts';
import { botsForSeats, type SimFlags, simulate, withSimFlags } from './simulate.ts';
import type { Plan } from './unlimited-simulator.ts';

async function simulateUnlimited(a: string, b: string, flags: SimFlags): Promise<void> {
  const { unlimitedGame } = await import('../../table/games/unlimited.ts');
  const { namedDeck } = await import('./named-deck.ts');
  const bots = botsForSeats(flags.bots, 2, Object.keys(unlimitedGame.bots));
  const plan: Plan = { decks: [await namedDeck(a), await namedDeck(b)], bots };
  const sides = [a, b].map((name, seat) => `${name} (${bots[seat]})`);
  await simulate({ simulator: moduleBeside(import.meta.url, 'unlimited-simulator'), plan, sides }, flags);
}

export function addUnlimitedSim(sim: Command): void {
  const command = sim
    .command('unlimited')
    .description('Star Wars: Unlimited, one deck against another; who starts alternates')
    .argument('<A>', 'a deck file, or a starter deck such as sor-luke-skywalker')
    .argument('<B>', 'its opponent, such as sor-darth-vader');
  withSimFlags(command).action(simulateUnlimited);
}
