/** The log, nested by cause. Rules call `game.log?.(...)`, so no text is built unless someone listens. */
import type { Host } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Question } from './questions.ts';
import type { Game } from './state.ts';

export function attachHost(game: Game, host: Host<Question>): void {
  const { log } = host;
  game.host = host;
  game.depth = 0;
  game.resolved = 0;
  if (game.lookedAt.length > 0) game.lookedAt = [];
  game.layers = log && [];
  game.log =
    log &&
    ((text, rule, secret) => {
      for (const heading of game.headings.splice(0)) log(heading);
      log({ text, depth: game.depth, ...(rule && { rule }), ...(secret && { secret }) });
    });
}

/** Nests what `action` logs under a heading, which is left out if it logs nothing. */
export function underHeading<T>(game: Game, text: Text, rule: string, action: () => T): T {
  const depth = game.depth++;
  game.headings.push({ text, depth, rule });
  const outcome = action();
  game.headings.pop();
  game.depth = depth;
  return outcome;
}
