import { plainText, type Text } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { UnlimitedPrompt } from '../../../unlimited/view/shapes.ts';
import { priceText } from './card-details.tsx';

/** The sentences of the asking card's ability that follow the one asked: they say what the choice is for. */
function whatFollows({ text, source }: UnlimitedPrompt): Text | undefined {
  if (!source) return undefined;
  const face = faceOf(source.id);
  const asked = plainText(text.replace(/^\[\[.*?\]\]: /, '')).toLowerCase();
  for (const paragraph of [...face.text, ...face.backText].map((each) => plainText(each))) {
    const start = paragraph.toLowerCase().indexOf(asked);
    if (start >= 0) return paragraph.slice(start + asked.length).replace(/^[\s"”]+/, '');
  }
  return undefined;
}

/** The small print of the prompt line. */
export function hintFor(prompt: UnlimitedPrompt): Text {
  const { price, hint, shown, options } = prompt;
  const nothingFits = shown && options.every(({ kind }) => kind === 'done');
  const about = nothingFits ? 'None of these can be picked.' : (hint ?? whatFollows(prompt));
  return [price && `${priceText(price)}.`, about].filter(Boolean).join(' ');
}
