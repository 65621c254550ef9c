/** `npm run bot-positions`: `normal` and `hard` play out the phase in each of the reference's blunders and puzzles. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { startUnlimited } from '../src/api/unlimited.ts';
import { nameList, wholeNumber } from '../src/cli/flags.ts';
import { sharedFolder } from './reference.ts';
import { runScript } from './run-script.ts';

/** What the keys of the seat's answers must match. A position that is not here is a puzzle, and must be won. */
const RIGHT: Readonly<Record<string, RegExp>> = {
  'blunder/condemn-on-own-leader': /^(?!.*play:condemn 0:)/,
  'blunder/lando-credits-into-hyperspace': /ability:lando.*play:hyperspace-disaster/,
  'blunder/vader-free-tie': /attack:emissarys-sheathipede.*ability:darth-vader/,
  'blunder/ryder-names-a-token': /play:ryder\S+ (?!Mandalorian )/,
  'blunder/attack-before-sacrifice': /attack:expendable-mercenary.*ability:director-krennic/,
  'blunder/suicide-attack': /^(?!.*neel-the-cutest-boy 1:pre-vizsla)/,
};

interface Flags {
  readonly bots: readonly string[];
  readonly seeds: number;
  readonly only: string;
}

function playPhase(position: unknown, bot: string, seed: number): { keys: string; hasWon: boolean } {
  const game = startUnlimited({ position, seed, bots: { 1: 'normal' } });
  const keys: string[] = [];
  const { round } = game.view(0);
  while (!game.result && game.view(0).phase === 'action' && game.view(0).round === round) {
    const option = game.suggest(0, bot);
    keys.push(option.key);
    game.answer(0, option);
  }
  return { keys: keys.join(' '), hasWon: game.result?.winners.includes(0) ?? false };
}

async function tryPositions({ bots, seeds, only }: Flags): Promise<void> {
  const folder = sharedFolder('faults');
  if (!folder) return;
  for (const line of readFileSync(join(folder, 'bot-positions.jsonl'), 'utf8').trim().split('\n')) {
    const { id, start }: { id: string; start: unknown } = JSON.parse(line);
    for (const bot of id.includes(only) ? bots : []) {
      const tries = Array.from({ length: seeds }, (_, seed) => playPhase(start, bot, seed));
      const wrong = tries.filter(({ keys, hasWon }) => !(RIGHT[id]?.test(keys) ?? hasWon));
      const example = wrong[0] ? ` It played: ${wrong[0].keys}` : '';
      console.log(`${id}: ${bot} is right with ${seeds - wrong.length} of ${seeds} seeds.${example}`);
    }
  }
}

await runScript(
  new Command('npm run bot-positions --')
    .option('--bots <names>', 'the bots to try', nameList, ['normal', 'hard'])
    .option('--seeds <count>', 'how often each position is played', wholeNumber(1, 1000), 3)
    .option('--only <text>', 'the positions that have this in their id', '')
    .action(tryPositions),
);
