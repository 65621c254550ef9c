/** The server's end of protocol/packed-views.ts. */
import { deflateRawSync } from 'node:zlib';
import type { PackedView, TableView } from '../protocol/messages.ts';
import { Dictionary } from '../protocol/packed-views.ts';

export class ViewPacker {
  private readonly dictionary = new Dictionary();

  pack(view: TableView): PackedView {
    const json = Buffer.from(JSON.stringify(view.chat.length > 0 ? { ...view, chat: [] } : view));
    // Setting up is much of the cost, so its tables are small. A lower level would miss much of the view before.
    const packed = deflateRawSync(json, { level: 6, memLevel: 6, chunkSize: 1024, dictionary: this.dictionary.bytes });
    this.dictionary.add(json);
    return [packed.toString('base64'), ...view.chat];
  }
}
