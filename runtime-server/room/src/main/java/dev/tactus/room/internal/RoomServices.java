package dev.tactus.room.internal;

import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a room cannot make by itself.
 *
 * @param roomId what a store knows the room by, or 0
 * @param slowStore as {@link dev.tactus.room.spi.RoomHost#hasSlowStore} says
 * @param tickPhase as {@link dev.tactus.room.spi.RoomHost#tickPhase} says
 * @param random for the referee and the bots
 * @param seeds one for each match
 * @param roomThread runs a task from any thread in a later turn of the room
 */
public record RoomServices(
    long roomId,
    boolean slowStore,
    double tickPhase,
    Random random,
    Supplier<String> seeds,
    Consumer<Runnable> roomThread) {}
