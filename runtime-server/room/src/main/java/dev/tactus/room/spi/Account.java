package dev.tactus.room.spi;

/** One client's part of the memory that a host lets clients use. The host closes it. */
public interface Account {
  /** For hosts whose clients are their own. */
  Account UNLIMITED =
      new Account() {
        @Override
        public boolean tryHold(long bytes) {
          return true;
        }

        @Override
        public void adjust(long bytes) {}

        @Override
        public boolean tryLog(int bytes, long nowNanos) {
          return true;
        }
      };

  /** Counts {@code bytes} as held, unless the host cannot spare them for this client. */
  boolean tryHold(long bytes);

  /** Counts bytes that are held already or, if negative, no longer. */
  void adjust(long bytes);

  /**
   * Returns whether a submission may go into a tick now. From there its bytes are held for some
   * seconds, for the store, for other clients and for undoing, so their rate bounds that memory.
   */
  boolean tryLog(int bytes, long nowNanos);
}
