package dev.tactus.lobby.spi;

import dev.tactus.lobby.RoomHandle;
import dev.tactus.room.spi.log.RoomImage;
import java.util.concurrent.CompletableFuture;

/** A hold on a room for whoever moves it between nodes that share no store. */
public interface Portable extends RoomHandle {
  /** Returns the whole room, with its credentials and the referee's secrets. */
  CompletableFuture<RoomImage> image();

  /**
   * Saves and releases the room, sends its clients to {@code address}, and returns its last state.
   */
  CompletableFuture<RoomImage> moveTo(String address);

  /** Tells the rules that some players saw ticks that have now never happened. */
  CompletableFuture<Void> announceRewind();
}
