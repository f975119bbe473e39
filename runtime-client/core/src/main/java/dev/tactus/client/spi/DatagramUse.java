package dev.tactus.client.spi;

/** When a client asks for datagrams beside its stream. */
public enum DatagramUse {
  NEVER,

  /** Only while its link loses packets, since they cost a server several times the CPU. */
  WHEN_LOSSY,
  ALWAYS
}
