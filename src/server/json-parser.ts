/** Socket.IO's own wire format, without its search of every outgoing message for binary data, of which we send none. */
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';

class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id = '', data } = packet;
    const isMessage = (type === PacketType.EVENT || type === PacketType.ACK) && nsp === '/';
    return isMessage ? [`${type}${id}${JSON.stringify(data)}`] : super.encode(packet);
  }
}

export const jsonParser = { Encoder: JsonEncoder, Decoder };
