/** Reviews one record, and posts each finding as it is made. */
import { loadGame } from '../../table/games.ts';
import type { GameRecord } from '../../table/record.ts';
import { type Finding, type ReviewOptions, review } from '../../table/review.ts';

export interface ReviewOrder extends Pick<ReviewOptions, 'only'> {
  readonly record: GameRecord;
}

export type ReviewNews = { readonly findings: readonly Finding[] } | { readonly fault: string };

/** Findings go in batches, so that the page is not drawn again for each. */
const BATCH_MS = 150;

const tell = (news: ReviewNews): void => postMessage(news);

async function run({ record, only }: ReviewOrder): Promise<void> {
  const findings: Finding[] = [];
  let toldAt = 0;
  for (const finding of review(await loadGame(record.game), record, { only })) {
    findings.push(finding);
    if (performance.now() - toldAt < BATCH_MS) continue;
    tell({ findings });
    toldAt = performance.now();
  }
  tell({ findings });
}

addEventListener('message', ({ data }: MessageEvent<ReviewOrder>) => {
  run(data).catch((error: Error) => tell({ fault: error.message }));
});
