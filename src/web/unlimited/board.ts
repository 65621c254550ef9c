import type { Board } from '../table/board.ts';
import { type Shown, Table } from './board/table.tsx';
import { LargeCard } from './card/large-card.tsx';
import { HowToPlay } from './how-to-play.tsx';

export const board: Board<Shown> = { Table, Card: LargeCard, Rules: HowToPlay };
