import { useCallback, useEffect, useState } from 'react';
import { ConnectionLost } from '../../protocol/client.ts';
import type { AnswerTo } from '../../protocol/messages.ts';
import type { Request } from '../../protocol/requests.ts';
import { ask, useConnection } from './connection.ts';

interface Asked<Answer> {
  readonly answer?: Answer | undefined;
  readonly refusal?: string | undefined;
  refresh(): void;
}

/** The server's answer, asked for again after each break and `everyMs`. The last one stays up while there is no other. */
export function useAnswer<R extends Request>(request: R | undefined, everyMs?: number): Asked<AnswerTo<R['type']>> {
  const { status, guest } = useConnection();
  const json = JSON.stringify(request);
  const key = `${guest?.id} ${json}`;
  const [heard, setHeard] = useState<{ key: string; answer?: AnswerTo<R['type']> | undefined; refusal?: string }>();
  const refresh = useCallback(() => {
    if (json === undefined || status !== 'online') return;
    ask<R>(JSON.parse(json)).then(
      (answer) => setHeard({ key, answer }),
      (error: Error) =>
        error instanceof ConnectionLost ||
        setHeard((last) => ({ key, answer: last?.key === key ? last.answer : undefined, refusal: error.message })),
    );
  }, [json, key, status]);
  useEffect(() => {
    refresh();
    const timer = everyMs === undefined ? undefined : setInterval(refresh, everyMs);
    return () => clearInterval(timer);
  }, [refresh, everyMs]);
  return { ...(heard?.key === key && heard), refresh };
}
