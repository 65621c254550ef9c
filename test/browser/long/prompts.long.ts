import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect } from 'vitest';
import { loadDeck } from '../../../src/unlimited/decks/to-deck.ts';
import type { PromptKind } from '../../../src/unlimited/view/shapes.ts';
import { root } from '../built-page.ts';
import { browserTest, DESKTOP, expectAccessible, PHONE } from '../harness.ts';
import { openSave } from '../saved-game.ts';
import { byMouse, byTouch, playOn } from '../unlimited-player.ts';
import { findPrompts } from './find-prompts.ts';

const KINDS: PromptKind[] = [
  'action',
  'first-player',
  'mulligan',
  'resource',
  'defender',
  'card',
  'divide',
  'play',
  'discount',
  'credits',
  'yes-no',
  'option',
  'number',
  'name',
  'trigger',
  'trigger-player',
];

const folder = join(root, '../shared/reference/unlimited/decks/tournament');
const lists = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
let saves = new Map();

/** The page answers a question that leaves nothing to decide, and puts a "you may" together with its target. */
const isPutAsItIs = ({ options, anyOrder }) => options.length > 1 && !anyOrder && !options.some(({ next }) => next);

beforeAll(async () => {
  const decks = lists.map((text) => loadDeck(text).deck);
  const wanted = Object.fromEntries(
    KINDS.map((kind) => [kind, (prompt) => prompt.kind === kind && isPutAsItIs(prompt)]),
  );
  saves = await findPrompts(decks, wanted, 1000);
}, 900_000);

const HALVES = [
  ['by mouse on a desktop', DESKTOP, byMouse],
  ['by touch on a phone', PHONE, byTouch],
];
/** Enough to finish the action that the prompt belongs to. The last game of each half is played to its end. */
const MOVES = 12;

for (const [half, [how, device, press]] of HALVES.entries()) {
  const kinds = KINDS.filter((_, index) => index % 2 === half);
  browserTest(
    `games of tournament lists answer these prompts ${how}: ${kinds.join(', ')}`,
    async ({ open }) => {
      expect(kinds.filter((kind) => !saves.has(kind))).toEqual([]);
      const page = await open('#/', { device });
      for (const kind of kinds) {
        await openSave(page, saves.get(kind));
        await page.locator(`[data-prompt=${kind}]`).waitFor();
        await expectAccessible(page);
        let moves = 0;
        const stopAt = (move) => kind !== kinds.at(-1) && ++moves > MOVES && move.kind === 'action' && !move.inDialog;
        expect(await playOn(page, { press, seed: kind, stopAt })).toContain(kind);
      }
      await page.locator('.result-dialog').waitFor();
    },
    1_800_000,
  );
}
