package dev.tactus.room.internal;

/** The rules threw on a tick that cannot be refused. The state is back at the tick before. */
final class RulesFailure extends Exception {
  /** The tick's events, up to the one that threw. */
  final byte[] encodedFrame;

  RulesFailure(byte[] encodedFrame, Throwable cause) {
    super(cause);
    this.encodedFrame = encodedFrame;
  }
}
