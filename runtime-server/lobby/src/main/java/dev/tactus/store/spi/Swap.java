package dev.tactus.store.spi;

import java.util.List;

/**
 * Changes to the index that are made together, and only if an entry is still there. Of several
 * nodes that remove the same entry, one succeeds.
 *
 * @param expectedKey empty if the changes are to be made in any case
 * @param entries in order; one that belongs to a room which is no longer kept is left out
 */
public record Swap(String expectedKey, List<IndexEntry> entries) {}
