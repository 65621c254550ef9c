import type { Unlimited } from '../../unlimited/unlimited.ts';
import type { Board } from '../table/board.ts';
import { Table } from './board/table.tsx';
import { LargeCard } from './card/large-card.tsx';
import { HowToPlay } from './how-to-play.tsx';

export const board: Board<Unlimited> = { Table, Card: LargeCard, Rules: HowToPlay };
