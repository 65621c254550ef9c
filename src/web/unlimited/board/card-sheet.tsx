import type { ReactNode } from 'react';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { Dialog } from '../../kit/dialog.tsx';
import type { Clicked } from './choosing.ts';
import { OptionList, type OptionListProps } from './option-list.tsx';

interface CardSheetProps extends OptionListProps {
  clicked: Clicked;
  onClose: () => void;
}

/** A card held up to be read, with whatever can be done with it. */
export function CardSheet({ clicked, onClose, ...list }: CardSheetProps): ReactNode {
  return (
    <Dialog className="card-sheet" title={faceOf(clicked.card.id).facts.title} onClose={onClose}>
      {clicked.large}
      {list.options.length > 0 && <OptionList {...list} />}
    </Dialog>
  );
}
