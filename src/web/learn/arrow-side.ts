/** Where the guide's arrow can stand beside its target and hide no word. */

export type Side = 'above' | 'below' | 'left' | 'right';

/** The arrow's size with the room that it bobs in, and its distance from the target. As in pointer.css. */
const [WIDE, LONG, GAP] = [26, 32, 8];

function wordsOnScreen(): DOMRect[] {
  const boxes: DOMRect[] = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(
    document.querySelector('[role=dialog]') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.textContent?.trim() || text.parentElement?.closest('.visually-hidden, .table-drawer')) continue;
    range.selectNode(text);
    boxes.push(...range.getClientRects());
  }
  return boxes;
}

export function freeSide({ left, right, top, bottom }: DOMRect): Side | undefined {
  const [x, y] = [(left + right - WIDE) / 2, (top + bottom - WIDE) / 2];
  const places: [Side, DOMRect][] = [
    ['above', new DOMRect(x, top - GAP - LONG, WIDE, LONG)],
    ['below', new DOMRect(x, bottom + GAP, WIDE, LONG)],
    ['left', new DOMRect(left - GAP - LONG, y, LONG, WIDE)],
    ['right', new DOMRect(right + GAP, y, LONG, WIDE)],
  ];
  const words = wordsOnScreen();
  const isFree = (place: DOMRect): boolean =>
    Math.min(place.left, place.top, innerWidth - place.right, innerHeight - place.bottom) >= 0 &&
    !words.some(
      (word) =>
        word.left < place.right && word.right > place.left && word.top < place.bottom && word.bottom > place.top,
    );
  return places.find(([, place]) => isFree(place))?.[0];
}
