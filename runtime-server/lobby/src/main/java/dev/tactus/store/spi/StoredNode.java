package dev.tactus.store.spi;

/**
 * A node that shares the store.
 *
 * @param alive whether its lease holds and it takes clients
 */
public record StoredNode(String address, boolean alive) {}
