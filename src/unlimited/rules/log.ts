/** The log, nested by cause. Rules call `game.log?.(...)`, so no text is built unless someone listens. */
import { NONE } from '../../core/lists.ts';
import type { Host } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Question } from './questions.ts';
import type { Game } from './state.ts';

export function attachHost(game: Game, host: Host<Question>): void {
  const { log } = host;
  game.host = host;
  game.depth = 0;
  game.resolved = 0;
  game.headings = NONE;
  game.lookedAt = NONE;
  game.layers = log && [];
  game.log =
    log &&
    ((text, rule, secret) => {
      for (const heading of game.headings) log(heading);
      game.headings = NONE;
      const { depth } = game;
      const line = rule ? { text, depth, rule } : { text, depth };
      log(secret ? { ...line, secret } : line);
    });
}

/** Nests what `action` logs under a heading, which is left out if it logs nothing. */
export function underHeading<T>(game: Game, text: Text, rule: string, action: () => T): T {
  const depth = game.depth++;
  game.headings = [...game.headings, { text, depth, rule }];
  const outcome = action();
  game.headings = game.headings.slice(0, -1);
  game.depth = depth;
  return outcome;
}
