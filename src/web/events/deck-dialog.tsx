import type { ReactNode } from 'react';
import type { EventView } from '../../protocol/event-messages.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useDeck } from '../online/use-deck.tsx';
import { TaskButton, useTask } from '../online/use-task.tsx';

interface DeckDialogProps {
  view: EventView;
  title: string;
  action: string;
  owner?: 'player' | 'bot';
  submit: (deck: Awaited<ReturnType<ReturnType<typeof useDeck>['written']>>) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for a deck, if the event's players bring any. */
export function DeckDialog({
  view: { settings, shape },
  title,
  action,
  owner,
  submit,
  onClose,
  children,
}: DeckDialogProps): ReactNode {
  const deck = useDeck(settings.game, settings.variant, owner);
  const task = useTask(deck.value);
  const isBrought = shape.decks === 'brought';
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {isBrought && deck.field}
      {task.failure}
      <TaskButton
        task={task}
        look="primary"
        job={async () => submit(isBrought ? await deck.written() : undefined).then(onClose)}
      >
        {action}
      </TaskButton>
    </Dialog>
  );
}
