import './pickable.css';
import { type MouseEvent, type ReactNode, useContext } from 'react';
import { capitalized, plainText } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, InPlayView, Sum } from '../../../unlimited/view/shapes.ts';
import { usePeek } from '../../kit/peek.tsx';
import { ReaderContext, RichText } from '../../kit/rich-text.tsx';
import { CardDetails } from './card-details.tsx';
import { ChoosingContext } from './choosing.ts';

/** Narrower than this, a card face has no room for its text. */
const READABLE_WIDTH = 110;

/** The end of a preview, which a unit on a phone has no room for. */
const REMAINDER = / \(\d+ left\)$/;

interface PickableProps {
  card: CardView | InPlayView;
  price?: Sum | undefined;
  /** Its state in words, for a screen reader. */
  state?: string;
  className?: string;
  children: ReactNode;
}

/** Makes any drawing of a card a button that lights up with its options, and shows it large on request. */
export function Pickable({ card, price, state, className = '', children }: PickableProps): ReactNode {
  const { prompt, optionsOn, whyNot, picks, click, lessOn } = useContext(ChoosingContext);
  const reader = useContext(ReaderContext);
  const options = optionsOn(card.ref);
  const [only] = options.length === 1 ? options : [];
  const reasons = whyNot(card.ref);
  const large = <CardDetails card={card} price={price} reasons={reasons} />;
  const peek = usePeek(() => (
    <CardDetails
      card={card}
      price={price}
      reasons={reasons}
      options={prompt?.kind === 'action' ? options : undefined}
    />
  ));
  const picked = picks(card.ref);
  const less = lessOn(card.ref);
  const aimed = prompt !== undefined && !['action', 'play', 'resource'].includes(prompt.kind);
  const preview = aimed ? only?.preview : undefined;
  const classes = [
    options.length > 0 && (options.every(({ futile }) => futile) ? 'futile' : aimed ? 'target' : 'lit'),
    (picked > 0 || (prompt?.source?.ref === card.ref && options.length === 0)) && 'picked',
    prompt && options.length === 0 && picked === 0 && prompt.kind !== 'mulligan' && 'idle',
  ];
  const offers = options.flatMap(({ label, preview }) => [label, preview ?? []].flat());
  const name = [
    faceOf(card.id).facts.title,
    state,
    picked > 0 && `picked ${picked}`,
    ...offers,
    ...reasons.map(({ text }) => text),
  ].filter(Boolean);
  const onClick = ({ currentTarget, nativeEvent }: MouseEvent<HTMLElement>): void => {
    const face = currentTarget.querySelector('.card-face');
    const touched = (nativeEvent as PointerEvent).pointerType === 'touch';
    const unread = face !== null && (face.clientWidth < READABLE_WIDTH || (touched && prompt?.kind === 'action'));
    click({ card, large, unread });
  };
  return (
    <div className={`pickable ${className} ${classes.filter(Boolean).join(' ')}`} data-ref={card.ref}>
      <button
        type="button"
        aria-label={plainText(name.join('. ').replaceAll('.. ', '. '), reader)}
        data-option={options.length > 0 ? options.map(({ kind }) => kind).join(' ') : undefined}
        data-answer={options.map(({ key }) => key).join(' ') || undefined}
        onClick={onClick}
        {...peek}
      >
        {children}
      </button>
      {preview && (
        <span className="pick-preview">
          {preview.split(' · ').map((part) => (
            <span key={part}>
              <RichText text={capitalized(part).replace(REMAINDER, '')} />
              <span className="remainder">{REMAINDER.exec(part)?.[0]}</span>
            </span>
          ))}
        </span>
      )}
      {picked > 0 && (
        <span className="pick-count">
          {prompt?.kind === 'divide' ? picked : '✓'}
          {less && (
            <button type="button" className="less" aria-label={`One less on ${name[0]}`} onClick={less}>
              −
            </button>
          )}
        </span>
      )}
    </div>
  );
}
