/** Socket.IO's own wire format, without its search of every outgoing message for binary data, of which we send none. */
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';

/** An argument of a message that is JSON already. */
export class Verbatim {
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }
}

const jsonOf = (argument: unknown): string =>
  argument instanceof Verbatim ? argument.json : JSON.stringify(argument ?? null);

class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id = '', data } = packet;
    const isMessage = (type === PacketType.EVENT || type === PacketType.ACK) && nsp === '/';
    return isMessage ? [`${type}${id}[${data.map(jsonOf).join()}]`] : super.encode(packet);
  }
}

export const jsonParser = { Encoder: JsonEncoder, Decoder };
