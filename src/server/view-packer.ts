/** The server's end of protocol/packed-views.ts. */
import { deflateRawSync } from 'node:zlib';
import type { TableView, ViewNews } from '../protocol/messages.ts';
import { Dictionary, type ViewParts } from '../protocol/packed-views.ts';
import { changeBetween } from '../table/changes.ts';
import { Verbatim } from './json-parser.ts';

/** Deflating has a high cost however little there is to deflate. */
const WORTH_DEFLATING = 800;

export class ViewPacker {
  private readonly dictionary = new Dictionary();
  private lasting: TableView | undefined;

  /** A `PackedView`. */
  pack({ lasting, log, prompt, chat }: ViewParts): Verbatim {
    const change = changeBetween(this.lasting, lasting) ?? {};
    const news: ViewNews = prompt ? [change, log, prompt] : [change, log];
    const json = JSON.stringify(news);
    const packed = json.length < WORTH_DEFLATING ? json : `"${this.deflate(json)}"`;
    this.lasting = lasting;
    return new Verbatim(chat.length > 0 ? `[${packed},${JSON.stringify(chat).slice(1)}` : `[${packed}]`);
  }

  private deflate(json: string): string {
    const bytes = Buffer.from(json);
    const dictionary = this.dictionary.bytes;
    // Setting up is much of the cost, so its tables are small.
    const packed = deflateRawSync(bytes, { level: 3, memLevel: 4, windowBits: 14, chunkSize: 1024, dictionary });
    this.dictionary.add(bytes);
    return packed.toString('base64');
  }
}
