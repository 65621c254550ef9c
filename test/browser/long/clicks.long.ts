/** Prints how many clicks a game takes. With OTHER_PAGE=some/dist/web, it counts them for that build as well. */
import { expect } from 'vitest';
import { countGestures, countRealmsClicks } from '../click-counter.ts';
import { browserTest, SCREENS, staticHost } from '../harness.ts';

const { OTHER_PAGE, SEEDS = 'clicks' } = process.env;
const device = SCREENS.laptop;

async function onOtherPage(open, count) {
  const host = await staticHost(OTHER_PAGE);
  try {
    return await count(await open(host.resolvedUrls.local[0], { device }));
  } finally {
    await host.close();
  }
}

for (const seed of SEEDS.split(',')) {
  browserTest(`Luke against Vader takes fewer clicks than answers (seed ${seed})`, async ({ open }) => {
    const clicked = await countGestures(await open('#/', { device }), seed);
    const dragged = await countGestures(await open('#/', { device }), seed, { dragging: true });
    const { length } = clicked.answers.filter(([seat]) => seat === 0);
    console.log(`${length} answers took ${clicked.gestures} clicks, or ${dragged.gestures} clicks and drags`);
    expect(dragged.answers).toEqual(clicked.answers);
    expect(clicked.gestures).toBeLessThan(length);
    expect(dragged.gestures).toBeLessThan(clicked.gestures);
    if (!OTHER_PAGE) return;
    const other = await onOtherPage(open, (page) => countGestures(page, seed));
    console.log(`The other page took ${other.gestures} clicks`);
    expect(other.answers).toEqual(clicked.answers);
  });

  browserTest(`a Core Set duel takes fewer clicks than answers (seed ${seed})`, async ({ open }) => {
    const { clicks, turns, answers } = await countRealmsClicks(await open('#/', { device }), seed);
    console.log(`${turns} turns took ${clicks} clicks`);
    expect(clicks).toBeLessThan(answers.filter(([seat]) => seat === 0).length);
    if (!OTHER_PAGE) return;
    const other = await onOtherPage(open, (page) => countRealmsClicks(page, seed));
    console.log(`On the other page, ${other.turns} turns took ${other.clicks} clicks`);
  });
}
