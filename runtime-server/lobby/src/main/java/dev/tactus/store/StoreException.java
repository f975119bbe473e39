package dev.tactus.store;

/** A store could not do what it was asked. The message names the cause. */
public class StoreException extends RuntimeException {
  /** Reports a failure that the store found itself. */
  public StoreException(String message) {
    super(message);
  }

  /** Reports a failure of what lies under the store. */
  public StoreException(String message, Throwable cause) {
    super(message, cause);
  }
}
