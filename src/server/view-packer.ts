/** The server's end of protocol/packed-views.ts. */
import { deflateRawSync } from 'node:zlib';
import type { PackedView, TableView } from '../protocol/messages.ts';
import { Dictionary } from '../protocol/packed-views.ts';
import { changeBetween, sharedWith } from '../table/changes.ts';

export class ViewPacker {
  private readonly dictionary = new Dictionary();
  private last: TableView | undefined;

  pack(whole: TableView): PackedView {
    const view = whole.chat.length > 0 ? { ...whole, chat: [] } : whole;
    const change = changeBetween(this.last, view);
    const json = Buffer.from(JSON.stringify(change ?? {}));
    // Setting up is most of the cost, so its tables are small.
    const packed = deflateRawSync(json, {
      level: 1,
      windowBits: 13,
      memLevel: 4,
      chunkSize: 1024,
      dictionary: this.dictionary.bytes,
    });
    this.dictionary.add(json);
    this.last = sharedWith(this.last, view, change);
    return [packed.toString('base64'), ...whole.chat];
  }
}
