import './pickable.css';
import { type MouseEvent, type ReactNode, useContext } from 'react';
import { plainText } from '../../../core/text.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { CardView, InPlayView, Sum } from '../../../unlimited/view/shapes.ts';
import { usePeek } from '../../kit/peek.tsx';
import { ReaderContext } from '../../kit/rich-text.tsx';
import { dragOf } from './answering/use-drag.ts';
import { CardDetails } from './card-details.tsx';
import { ChoosingContext, isAimed } from './choosing.ts';

interface PickableProps {
  card: CardView | InPlayView;
  /** The others of its stack. */
  alike?: readonly CardView[];
  price?: Sum | undefined;
  /** Its state in words, for a screen reader. */
  state?: string;
  /** It is about to be used for what its text says, and that is not drawn. */
  textless?: boolean;
  /** Buttons that give its options, in place of the card itself. */
  buttons?: ReactNode;
  /** Drawn above it, and not moved with it. */
  over?: ReactNode;
  className?: string;
  children: ReactNode;
}

/**
 * Lays a button over any drawing of a card, which lights up with its options and shows the card large on request.
 * The two are apart so that the drawing can travel while the button stays, and the button be renewed with its meaning.
 */
export function Pickable(props: PickableProps): ReactNode {
  const { card, alike = [], price, state, textless = false, buttons, over, className = '', children } = props;
  const { prompt, optionsOn, meaningOf, whyNot, picks, lessOn, roleOf, click } = useContext(ChoosingContext);
  const reader = useContext(ReaderContext);
  const options = optionsOn(card.ref);
  const reasons = whyNot(card.ref);
  const peek = usePeek(() => <CardDetails card={card} price={price} reasons={reasons} options={options} />);
  const picked = picks(card.ref);
  const less = lessOn(card.ref);
  const role = roleOf(card.ref);
  const aimed = isAimed(prompt);
  const classes = [
    options.length > 0 && (options.every(({ futile }) => futile) ? 'futile' : aimed ? 'target' : 'lit'),
    picked > 0 && 'picked',
    role,
    prompt && options.length === 0 && picked === 0 && !role && (aimed ? 'aside' : prompt.kind !== 'mulligan' && 'idle'),
  ];
  const name = [
    faceOf(card.id).facts.title,
    state,
    picked > 0 && `picked ${picked}`,
    ...options.flatMap(({ label, preview }) => [label, preview ?? []].flat()),
    ...reasons.map(({ text }) => text),
  ].filter(Boolean);
  const given = buttons ? [] : [...alike, card].flatMap(({ ref }) => optionsOn(ref));
  const onClick = ({ nativeEvent }: MouseEvent): void => {
    const touched = (nativeEvent as PointerEvent).pointerType === 'touch';
    click({ card, price, unread: touched ? textless || prompt?.kind === 'action' : false });
  };
  return (
    <div
      className={`pickable ${className} ${classes.filter(Boolean).join(' ')}`}
      data-ref={card.ref}
      data-alike={alike.map(({ ref }) => ref).join(' ') || undefined}
      data-drag={dragOf(prompt, options)}
      {...peek}
    >
      <span className="drawing" aria-hidden>
        {children}
      </span>
      <button
        key={meaningOf(card.ref)}
        type="button"
        aria-label={plainText(name.join('. ').replaceAll('.. ', '. '), reader)}
        data-option={[...new Set(given.map(({ kind }) => kind))].join(' ') || undefined}
        data-answer={given.map(({ key }) => key).join(' ') || undefined}
        data-once={prompt?.kind === 'divide' ? undefined : true}
        onClick={onClick}
      />
      {buttons}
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
      {over}
    </div>
  );
}
