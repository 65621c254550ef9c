import { useEffect, useState } from 'react';
import type { Finding } from '../../table/review.ts';
import type { ReviewNews, ReviewOrder } from './review-worker.ts';

export interface Review {
  /** One for each step judged so far. */
  readonly findings: readonly Finding[];
  readonly fault?: string;
}

/** Nothing is done without an order, or while `known` has every step's finding. */
export function useReview(order: ReviewOrder | undefined, known: readonly Finding[] = []): Review {
  const [review, setReview] = useState<Review>({ findings: known });
  const isKnown = known.length === order?.record.steps.length;
  useEffect(() => {
    if (!order || isKnown) return;
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    const hear = (news: ReviewNews): void => {
      setReview((old) => ({ ...old, ...news }));
      if ('fault' in news || news.findings.length === order.record.steps.length) worker.terminate();
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ fault: 'Its program could not be loaded. Try reloading.' });
    worker.postMessage(order);
    return () => worker.terminate();
  }, [order, isKnown]);
  return review;
}
