/**
 * A connection may ask for its views packed, which makes them a fifteenth of their size. It is then sent only the
 * news in each, as JSON that is deflated with the news before it as its dictionary, in base64.
 */
import { inflateSync } from 'fflate';
import { toUint8Array } from 'js-base64';
import type { Prompt } from '../core/rules.ts';
import type { LogLine } from '../core/text.ts';
import { type Change, withChange } from '../table/changes.ts';
import type { ChatLine, PackedView, TableView } from './messages.ts';

const DICTIONARY_BYTES = 7680;
const UTF_8 = new TextDecoder();

/** The last bytes sent, which both ends keep alike. It starts as zeros. */
export class Dictionary {
  readonly bytes = new Uint8Array(DICTIONARY_BYTES);

  add(sent: Uint8Array): void {
    const last = sent.subarray(-DICTIONARY_BYTES);
    this.bytes.copyWithin(0, last.length).set(last, DICTIONARY_BYTES - last.length);
  }
}

/** A view, with what is new each time apart from the rest. */
export interface ViewParts {
  /** With no chat, log or prompt. Nothing that it leads to is ever changed. */
  readonly steady: TableView;
  readonly log: readonly LogLine[];
  readonly prompt: Prompt | undefined;
  readonly chat: readonly ChatLine[];
}

/** How the steady part differs from the one before, and the log and prompt whole. */
export type ViewNews = readonly [change: Change, log: readonly LogLine[], prompt?: Prompt];

export function wholeView({ steady, log, prompt, chat }: ViewParts): TableView {
  const { snapshot } = steady;
  return { ...steady, chat, ...(snapshot && { snapshot: { ...snapshot, log, ...(prompt && { prompt }) } }) };
}

type Inflate = (packed: string, dictionary: Uint8Array) => Uint8Array;

const inflateAnywhere: Inflate = (packed, dictionary) => inflateSync(toUint8Array(packed), { dictionary });

/** One for each connection, given all its packed views in order. */
export class ViewUnpacker {
  private readonly dictionary = new Dictionary();
  private readonly inflate: Inflate;
  private steady: TableView | undefined;

  constructor(inflate = inflateAnywhere) {
    this.inflate = inflate;
  }

  unpack([packed, ...chat]: PackedView): TableView {
    const json = this.inflate(packed, this.dictionary.bytes);
    this.dictionary.add(json);
    const [change, log, prompt]: ViewNews = JSON.parse(UTF_8.decode(json));
    this.steady = withChange(this.steady, change) as TableView;
    return wholeView({ steady: this.steady, log, prompt, chat });
  }
}
