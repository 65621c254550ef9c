import { type ReactNode, useState } from 'react';
import type { Obstacle } from '../../../realms/view/shapes.ts';
import { fitDialog } from '../../art/fit-dialog.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { usePeek } from '../../kit/peek.tsx';
import { WhyNot } from '../../table/why-not.tsx';
import { cardOf, LargeCard } from '../card-face.tsx';

/** A card large, with why it cannot be used: on hover or long press (`peek`), and in a dialog (`open`, `sheet`). */
export function useCardSheet(
  id: string,
  obstacles: readonly Obstacle[],
): { peek: ReturnType<typeof usePeek>; open: () => void; sheet: ReactNode } {
  const [isOpen, setOpen] = useState(false);
  const large = (
    <div className="realms-sheet" ref={fitDialog}>
      <LargeCard id={id} />
      <WhyNot game="realms" reasons={obstacles} />
    </div>
  );
  return {
    peek: usePeek(() => large),
    open: () => setOpen(true),
    sheet: isOpen && (
      <Dialog className="realms-sheet-dialog" title={cardOf(id).name} onClose={() => setOpen(false)}>
        {large}
      </Dialog>
    ),
  };
}
