import { type ReactNode, useEffect, useState } from 'react';
import { useParams } from 'wouter';
import { loadPosition } from '../../../unlimited/positions/load-position.ts';
import type { Position } from '../../../unlimited/positions/position.ts';
import { unpackPosition } from '../../../unlimited/positions/position-link.ts';
import { Loading, Notice } from '../../kit/page.tsx';
import { Editor } from './editor.tsx';
import { FRESH } from './edits.ts';
import { recallPosition } from './last-position.ts';

async function positionIn(code: string | undefined): Promise<Position> {
  const last = recallPosition();
  if (!code) return last ? positionIn(last).catch(() => FRESH) : FRESH;
  const position = await unpackPosition(code);
  loadPosition(position);
  return position;
}

export function EditorPage(): ReactNode {
  const { code } = useParams();
  const [first, setFirst] = useState<Position>();
  const [visits, setVisits] = useState(0);
  const [fault, setFault] = useState<string>();
  useEffect(() => void positionIn(code).then(setFirst, (error: Error) => setFault(error.message)), [code]);
  // Edits change the address behind the router's back, so it takes a return to the first address for no change.
  useEffect(() => {
    const again = (): void => setVisits((count) => count + 1);
    addEventListener('hashchange', again);
    return () => removeEventListener('hashchange', again);
  }, []);
  if (fault) return <Notice title="This position cannot be shown">{fault}</Notice>;
  return first ? <Editor key={visits} first={first} /> : <Loading />;
}
