import { useEffect, useState } from 'react';
import type { GameRecord } from '../../table/record.ts';
import type { Finding } from '../../table/review.ts';
import type { ReviewNews } from './review-worker.ts';

export interface Review {
  /** One for each step judged so far. */
  readonly findings: readonly Finding[];
  readonly fault?: string;
}

export function useReview(record: GameRecord): Review {
  const [review, setReview] = useState<Review>({ findings: [] });
  useEffect(() => {
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    const hear = (news: ReviewNews): void => {
      setReview((old) => ({ ...old, ...news }));
      if ('fault' in news || news.findings.length === record.steps.length) worker.terminate();
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ fault: 'Its program could not be loaded. Try reloading.' });
    worker.postMessage(record);
    return () => worker.terminate();
  }, [record]);
  return review;
}
