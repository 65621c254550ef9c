import { useEffect, useMemo, useState } from 'react';
import { type Picks, type Reading, readDeck, unreadable } from '../../../../unlimited/decks/read-deck.ts';

const TYPING_PAUSE_MS = 400;
const NO_SERVER =
  'Links are fetched by a Stardeck server, and this page cannot reach one. Export the deck on its site, and paste the list instead.';

type Answer = { text: string } | { error: string };

async function ask(query: string, signal: AbortSignal): Promise<Answer> {
  try {
    const response = await fetch(`api/deck-link?${query}`, { signal });
    if (response.status === 429)
      return { error: 'Too many links in one minute. Wait a little, or paste the list instead.' };
    const { text, error } = await response.json();
    return response.ok ? { text: String(text) } : { error: response.status >= 500 ? String(error) : NO_SERVER };
  } catch {
    return { error: NO_SERVER };
  }
}

/** What the text reads as, with a link to a deck site fetched. `link` stays set while that is under way. */
export function useReading(text: string, picks: Picks): Reading {
  const reading = useMemo(() => readDeck(text, { picks }), [text, picks]);
  const query = reading.link && String(new URLSearchParams({ ...reading.link }));
  const [fetched, setFetched] = useState<Answer & { query: string }>();
  useEffect(() => {
    if (!query) return;
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      const answer = await ask(query, asking.signal);
      if (!asking.signal.aborted) setFetched({ ...answer, query });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [query]);
  return useMemo(() => {
    if (!fetched || fetched.query !== query) return reading;
    return 'text' in fetched ? readDeck(fetched.text, { picks }) : unreadable(fetched.error);
  }, [reading, fetched, query, picks]);
}
