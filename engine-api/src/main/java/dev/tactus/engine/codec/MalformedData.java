package dev.tactus.engine.codec;

/** Bytes are not what their reader expected. */
public final class MalformedData extends RuntimeException {
  /** Reports {@code problem}. */
  public MalformedData(String problem) {
    super(problem);
  }

  /** Reports {@code problem}, which {@code cause} revealed. */
  public MalformedData(String problem, Throwable cause) {
    super(problem, cause);
  }
}
