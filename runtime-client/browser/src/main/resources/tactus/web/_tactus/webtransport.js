/** A datagram that waits longer than this is overtaken by its own repeat. */
const MAX_AGE_MILLIS = 100;

/**
 * Opens a way for datagrams, at the host and port of `base`. One that fails stays silent, and play goes on over the stream.
 * @param {string} base @param {string} ticket @param {Int8Array} certificateHash @param {(datagram: Int8Array) => void} received
 * @returns {Link}
 */
export function webTransport(base, ticket, certificateHash, received) {
  const { protocol, hostname, port } = new URL(base);
  /** @type {WebTransport | undefined} */
  let session;
  /** @type {WritableStreamDefaultWriter | undefined} */
  let writer;
  const ignore = () => {};
  const run = async () => {
    session = new WebTransport(`https://${hostname}:${port || (protocol === 'http:' ? 80 : 443)}/${ticket}`, {
      serverCertificateHashes: [{ algorithm: 'sha-256', value: new Int8Array(certificateHash) }],
    });
    session.closed.catch(ignore);
    await session.ready;
    /** The standard has replaced `writable`, and some browsers have only one of the two. */
    const datagrams = /** @type {WebTransportDatagramDuplexStream & { createWritable?(): WritableStream }} */ (session.datagrams);
    datagrams.outgoingMaxAge = MAX_AGE_MILLIS;
    writer = (datagrams.createWritable?.() ?? datagrams.writable).getWriter();
    const reader = datagrams.readable.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) received(new Int8Array(next.value));
  };
  run().catch(ignore);
  return {
    send: (datagram) => writer?.write(datagram).catch(ignore),
    close: () => session?.close(),
  };
}
