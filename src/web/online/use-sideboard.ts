import { useEffect, useState } from 'react';
import type { Seat } from '../../core/rules.ts';
import { ConnectionLost } from '../../protocol/client.ts';
import type { TableView } from '../../protocol/messages.ts';
import { ask, useConnection } from './connection.ts';
import { useOffer } from './offers.ts';

const KEY = 'stardeck.sideboard';
/** A run of clicks is sent as one change. */
const SETTLE_MS = 200;

interface Choices {
  readonly deck?: unknown;
  readonly first?: Seat;
}

export interface Sideboarding extends Choices {
  /** Why the server does not take the deck as it is now. */
  readonly problem: string | undefined;
  change(choices: Choices): void;
  ready(): Promise<unknown>;
}

function recall(moment: string): Choices | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}')[moment];
  } catch {
    return undefined;
  }
}

/** The server keeps the last legal deck, which is what the next game starts with. The tab keeps one that is half changed. */
export function useSideboard({ id, gameNumber: game, between, seat, terms }: TableView): Sideboarding {
  const { decks } = useOffer(terms.game);
  const { status } = useConnection();
  const moment = `${id} ${game}`;
  const [choices, setChoices] = useState(() => recall(moment));
  const [problem, setProblem] = useState<string>();
  const isOpen = between !== undefined && status === 'online';
  const write = decks?.write;
  useEffect(() => {
    if (!choices || !isOpen) return;
    let isLatest = true;
    const timer = setTimeout(async () => {
      try {
        if (choices.first !== undefined) await ask({ type: 'sideboard', table: id, game, first: choices.first });
        if (choices.deck) await ask({ type: 'sideboard', table: id, game, deck: await write?.(choices.deck) });
        if (isLatest) setProblem(undefined);
      } catch (error) {
        if (isLatest && !(error instanceof ConnectionLost)) setProblem((error as Error).message);
      }
    }, SETTLE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [choices, isOpen, id, game, write]);
  const deck = choices?.deck ?? between?.deck;
  const first = between?.chooser === seat ? (choices?.first ?? between?.first ?? seat) : undefined;
  return {
    deck,
    first,
    problem,
    change(next) {
      const all = { ...choices, ...next };
      setChoices(all);
      try {
        sessionStorage.setItem(KEY, JSON.stringify({ [moment]: all }));
      } catch {
        // The server still has the last legal deck.
      }
    },
    ready: async () => ask({ type: 'ready', table: id, game, deck: await write?.(deck), first }),
  };
}
