import { expect } from 'vitest';
import { card, MARINE, WALKER } from '../../testing/card-test.ts';
import { given } from '../../testing/given.ts';

card('morgan-elsbeth-tales-based-on-truths', 'draws a dear top card and discards a cheap one', (id) => {
  const after = (top) =>
    given({ units: [id], deck: [top] })
      .attack(id)
      .side(0);
  expect([WALKER, MARINE].map(after)).toMatchObject([{ hand: [WALKER] }, { discard: [MARINE] }]);
});

card('jar-jar-binks-bumbling-representative', 'hits harder on discarding a dear card', (id) => {
  expect(
    [WALKER, MARINE].map(
      (top) =>
        given({ units: [id], deck: [top] })
          .attack(id)
          .side(1).damage,
    ),
  ).toEqual([5, 1]);
});
