import { io } from './socket.io-client/socket.io.esm.min.js';

// What a server answers that has no long polling. One that is down, or its proxy, answers otherwise.
const REFUSALS = [400, 404, 426];

/** Returns Socket.IO as a transport. @param {'websocket' | 'polling'} carrier @returns {Dial} */
export function socketIo(carrier) {
  let hasConnected = false;
  return (base, events) => {
    const { origin, pathname } = new URL('socket.io/', base);
    // One carrier, because upgrades hang on some servers. The client core does the reconnecting.
    const socket = io(origin, { path: pathname, transports: [carrier], reconnection: false, forceNew: true });
    socket.on('connect', () => {
      hasConnected = true;
      events.opened();
    });
    socket.on('t', (text) => events.received(Int8Array.from(atob(text), (c) => c.charCodeAt(0))));
    socket.on('disconnect', events.lost);
    socket.on('connect_error', ({ description: status }) => {
      if (hasConnected || !REFUSALS.includes(status)) events.lost();
      else events.unfit('This server does not offer long polling. Take "transport=polling" out of the address.');
    });
    return {
      send: (bytes) => socket.emit('t', btoa(Array.from(bytes, (byte) => String.fromCharCode(byte & 255)).join(''))),
      close: () => socket.disconnect(),
    };
  };
}
