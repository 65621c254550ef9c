/** The ways in which a position leaves the page: as a link and as a case file. */
import type { WrittenCase } from '../../../unlimited/check/case.ts';
import { POSITION_VERSION, type Position } from '../../../unlimited/positions/position.ts';
import { packPosition } from '../../../unlimited/positions/position-link.ts';
import { download } from '../../kit/download.ts';
import { fileStamp } from '../../kit/file-stamp.ts';

export const editorRoute = async (position: Position): Promise<string> => `/position/${await packPosition(position)}`;

export function saveCase(played: Pick<WrittenCase, 'start' | 'steps'>): void {
  const id = `case-${fileStamp()}`;
  download(`${id}.json`, `${JSON.stringify({ version: POSITION_VERSION, id, ...played }, null, 2)}\n`);
}
