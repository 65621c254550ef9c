/** Counts the gestures that a game of Unlimited takes, when the easy bot says what to do and a person does it. */
import { chooseKey } from '../../src/table/bot-task.ts';
import { loadGame } from '../../src/table/games.ts';
import { Table } from '../../src/table/table.ts';
import { starters } from '../../src/unlimited/decks/starters.ts';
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

/** Plays Luke against Vader. With `dragging`, an attack or a play is one drag wherever that spares a click. */
export async function countGestures(page, seed, { dragging = false } = {}) {
  const game = await loadGame('unlimited');
  const players = [{ name: 'You' }, { name: 'Bot', bot: 'easy' }];
  await openTable(
    page,
    Table.open(game, { setup: { decks: starters.slice(0, 2).map(({ deck }) => deck) }, players, seed }),
  );
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const cardOf = ({ card }) => page.locator(`[data-ref="${card.ref}"] > button`);
  const present = async (selector) => (await page.locator(selector).count()) > 0;
  let gestures = 0;
  const press = async (control) => {
    gestures++;
    await (byTouch ? control.tap() : control.click());
  };
  for (let seq = -1; ; ) {
    const moved = `.table-screen:not([data-seq="${seq}"], [aria-busy=true])`;
    await page.locator(`${moved} [data-prompt], .result-dialog`).waitFor();
    const record = (await storedRecords(page)).find((each) => each.seed === seed);
    if (record.progress.result) return { gestures, answers: record.steps.flatMap(({ answers }) => answers) };
    seq = record.progress.seq;
    const [option, next] = nextTwo(Table.resume(game, record));
    const joined = `[data-answer="${option.key} ${next?.key}"]`;
    if (option.asked === 'resource' && (await present('.points-left'))) {
      for (const control of [cardOf(option), cardOf(next), page.locator('[data-option=confirm]')]) await press(control);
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

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export async function drag(source, target, { beforeDrop = async () => {} } = {}) {
  const { mouse } = source.page();
  await mouse.move(...middleOf(await source.boundingBox()));
  await mouse.down();
  await mouse.move(...middleOf(await target.boundingBox()), { steps: 3 });
  await beforeDrop();
  await mouse.up();
}
