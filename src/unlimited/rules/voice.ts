/** The running state of a text while terms say it: who is addressed, and what "it" would mean. */
export class Voice {
  /** How the card calls itself: "this unit". */
  self: string;
  /** "they" while another player is the one acting. */
  you: 'you' | 'they' = 'you';
  /** The term that was last mentioned, for which a pronoun can stand. */
  last: object | undefined;
  /** The noun for the card that the triggering event is about. */
  about = 'card';
  /** The deck that the text has been handling. */
  deck: string | undefined;
  /** The card has been defeated, so what is said of it is its last known information. */
  isGone = false;
  /** What is being said hangs on an "if", so it has to stay within that sentence. */
  isConditional = false;
  /** The subject of the sentence, if it is a card: a comparison with it need not name it. */
  doer: object | undefined;
  /** The references in force, so that two of one noun can be told apart as first and second. */
  readonly references: { readonly noun: string }[] = [];
  /** Effects that were said, each with the clauses that came after it. A prompt shows these as what follows. */
  readonly sequels: (readonly [Sayable, readonly string[]])[] = [];

  /** The card's printed cost, which is when a leader deploys. */
  readonly cost: number;

  constructor(self: string, cost = 0) {
    this.self = self;
    this.cost = cost;
  }

  /** Returns the words for a term, after which a pronoun stands for it. */
  mention(term: object | undefined, words: string): string {
    this.last = term;
    return words;
  }

  get your(): string {
    return this.you === 'you' ? 'your' : 'their';
  }
}

export interface Sayable {
  /** Lower case and without a final full stop, unless it is a whole ability. */
  say(voice: Voice): string;
}
