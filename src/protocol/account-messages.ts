/** What the server says about accounts, their decks and their ratings. Times are milliseconds since 1970. */

export const SHORTEST_PASSWORD = 8;

/** A person with a password, or a program. Whoever has no kind is a guest, and may have taken any name. */
export type Kind = 'account' | 'bot';

export interface Guest {
  readonly id: string;
  readonly name: string;
  readonly kind?: Kind;
}

export interface Session {
  readonly id: string;
  readonly device: string;
  readonly createdAt: number;
  readonly usedAt: number;
  /** That of the connection which asks. */
  readonly current: boolean;
}

export interface KeptDeck {
  readonly id: string;
  readonly revision: number;
  /** Null once it is deleted. */
  readonly body: string | null;
}

/** Where somebody stands on one ladder. */
export interface Rung {
  readonly rating: number;
  readonly deviation: number;
  /** The rating is still far from sure. */
  readonly provisional: boolean;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface PastMatch {
  readonly at: number;
  /** A game and a format, as `unlimited/premier`. */
  readonly ladder: string;
  readonly opponent: { readonly name: string; readonly kind?: Kind };
  /** 1, 0.5 or 0. */
  readonly score: number;
  readonly deck?: string;
  /** The rating after it, and what it changed, if it counted. */
  readonly rating?: number;
  readonly change?: number;
  readonly table?: string;
  readonly event?: string;
}

export interface DeckTally {
  readonly ladder: string;
  readonly deck: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface Profile {
  readonly name: string;
  readonly kind: Kind;
  readonly since: number;
  /** Of a bot. */
  readonly owner?: string;
  readonly ratings: readonly (Rung & { readonly ladder: string })[];
  /** The latest first. Others are shown only rated matches and those of events. */
  readonly history: readonly PastMatch[];
  readonly decks: readonly DeckTally[];
}

/** A connection keeps the identity that it was opened with: connect again with the `token`. */
interface Admission {
  guest: Guest;
  token: string;
}

export interface AccountAnswers {
  /** Here the connection itself becomes the account. A guest's old token stops working. */
  'sign-up': Admission;
  'sign-in': Admission;
  'make-code': { code: string; expiresIn: number };
  'use-code': Admission;
  account: { sessions: Session[]; bots: Guest[] };
  /** JSON text. */
  'my-data': { data: string };
  'add-bot': Admission;
  'bot-token': Admission;
  'deck-revisions': { revisions: [id: string, revision: number][] };
  'get-decks': { decks: KeptDeck[] };
  /** The deck as the server now has it: if not `taken`, another device changed it first. */
  'put-deck': { taken: boolean; deck: KeptDeck };
  ladders: { ladders: string[] };
  /** The best first. A built-in bot has no profile. */
  ladder: { rungs: (Rung & { name: string; builtIn?: true })[] };
  profile: { profile: Profile };
}
