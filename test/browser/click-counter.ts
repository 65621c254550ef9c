/** Counts the gestures that a game takes a person who knows the page's shortcuts. It works on the released page too. */
import { chooseKey } from '../../src/table/bot-task.ts';
import { loadGame } from '../../src/table/games.ts';
import { Table } from '../../src/table/table.ts';
import { starters } from '../../src/unlimited/decks/starters.ts';
import { BOT, YOU } from './dealt.ts';
import { bestButton } from './realms-player.ts';
import { openTable, storedRecords } from './saved-game.ts';

/** The answer to the open question and to the next, which a page may take in the same gesture. */
function nextTwo(table) {
  const answer = () => {
    while (table.playBot());
    const { prompt } = table.snapshot(0);
    if (!prompt) return undefined;
    const turn = { seat: 0, bot: 'easy', seed: `${table.stepCount}` };
    const key = prompt.anyOrder ? prompt.options[0].key : chooseKey(table.game, table.match, turn);
    table.play(0, { type: 'answer', key });
    return { ...prompt.options.find((option) => option.key === key), asked: prompt.kind };
  };
  return [answer(), answer()];
}

/** Plays Luke against Vader as the easy bot would. With `dragging`, an attack or a play is one drag wherever that spares a click. */
export async function countGestures(page, seed, { dragging = false } = {}) {
  const game = await loadGame('unlimited');
  const decks = starters.slice(0, 2).map(({ deck }) => deck);
  await openTable(page, Table.open(game, { setup: { decks }, players: [YOU, BOT], seed }));
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const cardOf = ({ card }) => page.locator(`[data-ref="${card.ref}"] > button`);
  const baseButtonOf = ({ card }) => page.locator(`[data-ref="${card.ref}"] .base-attack > button`);
  const present = async (selector) => (await page.locator(selector).count()) > 0;
  let gestures = 0;
  const press = async (control) => {
    gestures++;
    await (byTouch ? control.tap() : control.click());
  };
  for (let seq = -1; ; ) {
    const moved = `.table-screen:not([data-seq="${seq}"], [aria-busy=true])`;
    await page.locator(`${moved} [data-prompt], .result-dialog`).waitFor();
    const record = (await storedRecords(page)).find((each) => each.seed === seed && each.game === 'unlimited');
    if (record.progress.result) return { gestures, answers: record.steps.flatMap(({ answers }) => answers) };
    seq = record.progress.seq;
    const [option, next] = nextTwo(Table.resume(game, record));
    const joined = `[data-answer="${option.key} ${next?.key}"]`;
    if (option.asked === 'resource' && (await present('.points-left'))) {
      for (const control of [cardOf(option), cardOf(next), page.locator('[data-option=confirm]')]) await press(control);
    } else if (
      option.kind === 'attack' &&
      next?.card?.id === decks[1].base &&
      (await baseButtonOf(option).isVisible())
    ) {
      await press(baseButtonOf(option));
    } else if (dragging && (option.kind === 'attack' || (option.kind === 'play' && option.asked === 'action'))) {
      const aimed =
        next?.card &&
        (option.kind === 'attack' || (next.asked === 'card' && (await present(`[data-ref="${next.card.ref}"]`))));
      gestures++;
      await drag(cardOf(option), aimed ? cardOf(next) : page.locator('.seam'));
    } else await press(page.locator((await present(joined)) ? joined : `[data-answer~="${option.key}"]`).last());
    if (await present('.dialog:not(.result-dialog)'))
      await press(page.locator(`.dialog :is([data-answer="${option.key}"], .primary)`));
  }
}

/** Runs in the page: waits until it has given the answers that it gives by itself. */
async function atRest() {
  const state = () => document.querySelector('.table-screen:not([aria-busy=true])')?.dataset.seq;
  for (let before = ''; ; ) {
    await new Promise((resolve) => setTimeout(resolve, 60));
    await new Promise(requestAnimationFrame);
    if (before && before === state() && document.querySelector('[data-prompt], .result-dialog')) return;
    before = state();
  }
}

/** Plays a Core Set duel: all cards, all abilities but scrapping, the dearest purchases, and all combat. */
export async function countRealmsClicks(page, seed) {
  await openTable(page, Table.open(await loadGame('realms'), { setup: {}, players: [YOU, BOT], seed }));
  for (let clicks = 0; ; clicks++) {
    await page.evaluate(atRest);
    if ((await page.locator('.result-dialog').count()) > 0) {
      const { steps } = (await storedRecords(page)).find((each) => each.seed === seed && each.game === 'realms');
      const answers = steps.flatMap(({ answers }) => answers);
      return { clicks, answers, turns: answers.filter(([seat, key]) => seat === 0 && key === 'end').length };
    }
    await page.evaluate(`(${bestButton})().click()`);
  }
}

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export async function drag(source, target, { beforeDrop = async () => {} } = {}) {
  const { mouse } = source.page();
  await mouse.move(...middleOf(await source.boundingBox()));
  await mouse.down();
  await mouse.move(...middleOf(await target.boundingBox()), { steps: 3 });
  await beforeDrop();
  await mouse.up();
}
