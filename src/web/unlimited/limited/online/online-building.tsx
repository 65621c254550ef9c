/** Opening the packs that the server dealt, and building before each game. */
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import type { TableView } from '../../../../protocol/messages.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { swudbJson } from '../../../../unlimited/decks/write.ts';
import { type Pool, poolProblems, withRestOf } from '../../../../unlimited/limited/pool.ts';
import type { LimitedVariant } from '../../../../unlimited/limited/variants.ts';
import { useConnection } from '../../../online/connection.ts';
import { useTask } from '../../../online/use-task.tsx';
import { PoolBuilder } from '../builder/pool-builder.tsx';
import { ALL_OPENED, PackOpening } from '../packs/pack-opening.tsx';
import { prepare } from './prepare.ts';
import { usePoolWork } from './use-pool-work.ts';

const SETTLE_MS = 800;

interface OnlineBuildingProps {
  table: TableView;
  pool: Pool;
  /** The last legal deck that the server has. */
  sent: DeckList | undefined;
  first: Seat | undefined;
}

export function OnlineBuilding({ table, pool, sent, first }: OnlineBuildingProps): ReactNode {
  const { seat = 0, seats, terms } = table;
  const isSealed = (terms.variant as LimitedVariant).format === 'sealed';
  const [{ opened = sent || !isSealed ? ALL_OPENED : 0, list: built }, change] = usePoolWork(pool);
  const list = built ?? withRestOf(pool, sent);
  const isReady = seats[seat]?.ready === true;
  const task = useTask(built, isReady);
  const { status } = useConnection();
  const legal = poolProblems(list, pool).length === 0 ? swudbJson(list) : undefined;

  // Should time run out, the game starts with the last legal deck, so the server hears of each.
  const send = useEffectEvent(
    (deck: string) => isReady || task.busy || prepare(table, { deck, ready: false }, first).catch(() => {}),
  );
  useEffect(() => {
    if (!legal || status !== 'online') return;
    const timer = setTimeout(() => send(legal), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [legal, status]);

  if (opened < ALL_OPENED)
    return <PackOpening pool={pool} opened={opened} onOpened={(next) => change({ opened: next })} />;
  const edit = (next: DeckList): void => {
    change({ list: next });
    if (isReady) task.run(() => prepare(table, { ready: false }));
  };
  return (
    <PoolBuilder pool={pool} value={list} onChange={edit}>
      {(isLegal) => (
        <>
          <button
            type="button"
            className={`button ${isReady ? '' : 'primary'}`}
            data-once
            disabled={(!isLegal && !isReady) || task.busy}
            onClick={() => task.run(() => prepare(table, { deck: legal, ready: !isReady }, first))}
          >
            {isReady ? 'Not ready' : 'Ready'}
          </button>
          {task.failure}
        </>
      )}
    </PoolBuilder>
  );
}
