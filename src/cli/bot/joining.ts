/** How a bot enters events and tables that others have made. Their games then come to its inbox. */
import { InputError } from '../../core/input-error.ts';
import type { Client } from '../../protocol/client.ts';
import type { EventListing } from '../../protocol/event-messages.ts';
import type { TableView } from '../../protocol/messages.ts';
import { RemoteTable } from '../../protocol/remote-table.ts';
import type { Kits } from './kit.ts';

const LOOK_MS = 5000;

export class Joining {
  private readonly client: Client;
  private readonly kits: Kits;
  private readonly say: (line: string) => void;
  /** Each is tried once, so an organiser who takes the bot out is not asked again. */
  private readonly tried = new Set<string>();
  private nextLook = 0;

  constructor(client: Client, kits: Kits, say: (line: string) => void) {
    this.client = client;
    this.kits = kits;
    this.say = say;
  }

  /** The address of a table or an event. Throws `InputError`. */
  async follow(link: string): Promise<void> {
    const [, kind, id = ''] = /\/(table|events)\/([\w-]{22})(?![\w-])/.exec(link) ?? [];
    if (!kind) throw new InputError(`"${link}" is not the link of a table or an event.`);
    if (kind === 'table') return this.sit(await this.sightOf(id));
    const { view } = await this.client.ask({ type: 'event', event: id });
    this.tried.add(id);
    if (view && view.entrant === undefined) await this.enter(view);
  }

  /** Enters the listed events that take bots. It does nothing if it has just looked. */
  async lookForEvents(): Promise<void> {
    if (performance.now() < this.nextLook) return;
    this.nextLook = performance.now() + LOOK_MS;
    const { listed, mine } = await this.client.ask({ type: 'events' });
    for (const { id } of mine) this.tried.add(id);
    for (const event of listed) {
      const { bots, game, play, name } = event.settings;
      if (this.tried.has(event.id) || event.phase !== 'open' || !bots || play === 'paper' || !this.kits.plays(game))
        continue;
      await this.enter(event).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        this.say(`Did not join the event ${name}: ${error.message}`);
      });
      this.tried.add(event.id);
    }
  }

  private async enter({ id: event, settings, shape }: EventListing): Promise<void> {
    await this.client.ask({ type: 'join-event', event, deck: this.kits.deckFor(settings).sent });
    this.say(`Joined the event ${settings.name} (${shape.label}).`);
  }

  private async sit({ id: table, terms, label, seat }: TableView): Promise<void> {
    if (seat === undefined) await this.client.ask({ type: 'sit', table, deck: this.kits.deckFor(terms).sent });
    this.say(`Sat down at a table of ${label}.`);
  }

  private sightOf(id: string): Promise<TableView> {
    return new Promise((resolve, reject) => {
      const stop = new RemoteTable(this.client, id).open(({ table, refusal }) => {
        stop();
        if (table) resolve(table);
        else reject(new InputError(refusal));
      });
    });
  }
}
