/**
 * A connection may ask for its views packed, which makes them a fifteenth of their size. Each is then its JSON,
 * deflated with the latest views as its dictionary, in base64.
 */
import { inflateSync } from 'fflate';
import { toUint8Array } from 'js-base64';
import type { PackedView, TableView } from './messages.ts';

const DICTIONARY_BYTES = 16_384;

/** The last bytes sent, which both ends keep alike. It starts as zeros. */
export class Dictionary {
  readonly bytes = new Uint8Array(DICTIONARY_BYTES);

  add(sent: Uint8Array): void {
    const last = sent.subarray(-DICTIONARY_BYTES);
    this.bytes.copyWithin(0, last.length).set(last, DICTIONARY_BYTES - last.length);
  }
}

/** One for each connection, given all its packed views in order. */
export class ViewUnpacker {
  private readonly dictionary = new Dictionary();

  unpack([packed, ...chat]: PackedView): TableView {
    const json = inflateSync(toUint8Array(packed), { dictionary: this.dictionary.bytes });
    this.dictionary.add(json);
    return { ...(JSON.parse(new TextDecoder().decode(json)) as TableView), chat };
  }
}
