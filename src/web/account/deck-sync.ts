/** Merging the decks of this device with those of the account. Where both have changed a deck, both are kept. */
import type { KeptDeck } from '../../protocol/account-messages.ts';

/** A game's saved decks, each as text that only the game reads. */
export interface DeckShelf {
  /** By id. `undefined` if they cannot be read, in which case nothing is touched. */
  all(): ReadonlyMap<string, string> | undefined;
  /** Whether a missing deck was deleted on purpose. Any other comes back from the server. */
  wasDeleted(id: string): boolean;
  /** Equal for two texts of the same deck. Throws if it cannot be read. */
  fingerprint(body: string): string;
  /** With `keepOwn`, the deck that has this id now stays, as a copy. */
  put(body: string, keepOwn: boolean): void;
  remove(id: string): void;
  subscribe(listener: () => void): () => void;
}

/** By id: how a deck stood when this device and the server last agreed on it. */
export type Agreed = Record<string, { readonly revision: number; readonly fingerprint: string | null }>;

export interface DeckServer {
  revisions(): Promise<ReadonlyMap<string, number>>;
  get(id: string): Promise<KeptDeck | undefined>;
  put(deck: KeptDeck): Promise<{ taken: boolean; deck: KeptDeck }>;
}

/** Each pass can leave a copy to send, or lose a race to another device. */
const MOST_PASSES = 4;

/** Changes `agreed` as it goes, so that a break loses nothing. A deck that fails holds up no other: its error comes last. */
export async function syncDecks(shelf: DeckShelf, server: DeckServer, agreed: Agreed): Promise<void> {
  const printOf = (body: string | null): string | null => (body === null ? null : shelf.fingerprint(body));

  const send = async (id: string, revision: number, body: string | null): Promise<void> => {
    const { taken, deck } = await server.put({ id, revision, body });
    if (taken) agreed[id] = { revision: deck.revision, fingerprint: printOf(body) };
  };

  const fetch = async (id: string): Promise<void> => {
    const theirs = (await server.get(id)) ?? { id, revision: 0, body: null };
    // Read only now: the player may have edited it while the server was being asked.
    const own = shelf.all()?.get(id) ?? null;
    const [ownPrint, theirPrint] = [printOf(own), printOf(theirs.body)];
    // A server that has been put back to a backup is behind, whatever was agreed.
    const wasEdited =
      ownPrint !== null && (ownPrint !== agreed[id]?.fingerprint || theirs.revision < (agreed[id]?.revision ?? 0));
    if (theirs.body !== null && ownPrint !== theirPrint) shelf.put(theirs.body, wasEdited);
    else if (theirs.body === null && own !== null && !wasEdited) shelf.remove(id);
    agreed[id] = { revision: theirs.revision, fingerprint: theirPrint };
  };

  const failures = new Map<string, unknown>();
  for (let pass = 0, isBusy = true; isBusy && pass < MOST_PASSES; pass++) {
    isBusy = false;
    const revisions = await server.revisions();
    const decks = shelf.all();
    if (!decks) return;
    for (const id of new Set([...decks.keys(), ...revisions.keys()])) {
      const { revision = 0, fingerprint = null } = agreed[id] ?? {};
      const own = decks.get(id) ?? null;
      const isLost = own === null && fingerprint !== null && !shelf.wasDeleted(id);
      const isBehind = (revisions.get(id) ?? 0) !== revision || isLost;
      if (failures.has(id) || (!isBehind && printOf(own) === fingerprint)) continue;
      isBusy = true;
      await (isBehind ? fetch(id) : send(id, revision, own)).catch((error) => failures.set(id, error));
    }
  }
  if (failures.size > 0) throw [...failures.values()][0];
}
