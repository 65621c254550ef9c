/** The server's end of protocol/packed-views.ts. */
import { deflateRawSync } from 'node:zlib';
import type { PackedView, TableView } from '../protocol/messages.ts';
import { Dictionary, type ViewNews, type ViewParts } from '../protocol/packed-views.ts';
import { changeBetween } from '../table/changes.ts';

export class ViewPacker {
  private readonly dictionary = new Dictionary();
  private steady: TableView | undefined;

  pack({ steady, log, prompt, chat }: ViewParts): PackedView {
    const change = changeBetween(this.steady, steady) ?? {};
    const news: ViewNews = prompt ? [change, log, prompt] : [change, log];
    const json = Buffer.from(JSON.stringify(news));
    const dictionary = this.dictionary.bytes;
    // Setting up is much of the cost, so its tables are small.
    const packed = deflateRawSync(json, { level: 3, memLevel: 4, windowBits: 14, chunkSize: 1024, dictionary });
    this.dictionary.add(json);
    this.steady = steady;
    return [packed.toString('base64'), ...chat];
  }
}
