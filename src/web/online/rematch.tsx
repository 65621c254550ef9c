import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { listed } from '../../core/text.ts';
import type { TableView } from '../../protocol/messages.ts';
import { ask } from './connection.ts';
import { TaskButton, useTask } from './use-task.tsx';

/** What follows a finished match: another, or the rest of its event. */
export function Rematch({ table }: { table: TableView }): ReactNode {
  const { id, seat, seats, names, rematch, rematchDeclinedBy: decliner, fixture, pod } = table;
  const task = useTask();
  if (fixture || rematch) {
    return (
      <Link href={fixture ? `/events/${fixture.event}` : `/online/table/${rematch}`} className="button primary">
        {fixture ? 'Back to the event' : 'Go to the rematch'}
      </Link>
    );
  }
  if (seat === undefined) return null;
  const wanting = seats.flatMap((sitter) => (sitter?.wantsRematch ? sitter.name : []));
  const hasAsked = seats[seat]?.wantsRematch;
  return (
    <>
      {pod && (
        <Link href={`/online/table/${pod}`} className="button primary">
          Back to the draft
        </Link>
      )}
      {decliner !== undefined && decliner !== seat && (
        <span role="status">{names[decliner]} declined the rematch.</span>
      )}
      {hasAsked ? (
        <span role="status">Rematch offered.</span>
      ) : (
        <TaskButton task={task} job={() => ask({ type: 'rematch', table: id })} look={pod ? '' : 'primary'}>
          {wanting.length > 0 ? `Accept the rematch with ${listed(wanting)}` : 'Rematch'}
        </TaskButton>
      )}
      {wanting.length > 0 && (
        <TaskButton task={task} job={() => ask({ type: 'no-rematch', table: id })}>
          {hasAsked ? 'Withdraw' : 'Decline'}
        </TaskButton>
      )}
      {task.failure}
    </>
  );
}
