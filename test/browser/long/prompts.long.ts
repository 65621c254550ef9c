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

beforeAll(async () => {
  const decks = lists.map((text) => loadDeck(text).deck);
  const wanted = Object.fromEntries(KINDS.map((kind) => [kind, (prompt) => prompt.kind === kind]));
  saves = await findPrompts(decks, wanted, 1000);
}, 300_000);

for (const [index, kind] of KINDS.entries()) {
  const [device, press] = index % 2 === 0 ? [DESKTOP, byMouse] : [PHONE, byTouch];
  browserTest(
    `a game of tournament lists answers a prompt of kind ${kind}, and plays on to the end`,
    async ({ open }) => {
      expect([...saves.keys()]).toContain(kind);
      const page = await open('#/', { device });
      await openSave(page, saves.get(kind));
      await page.locator(`[data-prompt=${kind}]`).waitFor();
      await expectAccessible(page);
      expect(await playOn(page, { press, seed: kind })).toContain(kind);
    },
  );
}
