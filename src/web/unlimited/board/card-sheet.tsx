import { type ReactNode, useContext } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import type { View } from '../../../unlimited/view/shapes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { warningFor } from './answering/warnings.ts';
import { CardDetails } from './card-details.tsx';
import { ChoosingContext, type Handled } from './choosing.ts';
import { OptionList, type OptionListProps } from './option-list.tsx';

interface CardSheetProps extends Pick<OptionListProps, 'choose'> {
  view: View;
  held: Handled;
  onClose: () => void;
}

/** A card held up to be read, with whatever can be done with it. */
export function CardSheet({ view, held: { card, price }, choose, onClose }: CardSheetProps): ReactNode {
  const { optionsOn, whyNot } = useContext(ChoosingContext);
  const options = optionsOn(card.ref);
  return (
    <Dialog className="card-sheet" title={faceOf(card.id).facts.title} onClose={onClose}>
      <CardDetails card={card} price={price} reasons={whyNot(card.ref)} />
      {options.length > 0 && (
        <OptionList options={options} choose={choose} warning={(option) => warningFor(view, option)} />
      )}
    </Dialog>
  );
}
