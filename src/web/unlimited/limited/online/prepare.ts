import type { Seat } from '../../../../core/rules.ts';
import type { TableView } from '../../../../protocol/messages.ts';
import { ask } from '../../../online/connection.ts';

/** Acts in the turn that the table shows. The server ignores it if that turn has passed. */
export const prepare = ({ id, stage }: TableView, action: unknown, first?: Seat): Promise<unknown> =>
  ask({ type: 'prepare', table: id, turn: stage?.turn ?? 0, action, ...(first !== undefined && { first }) });
