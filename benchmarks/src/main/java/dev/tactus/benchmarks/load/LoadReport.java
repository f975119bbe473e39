package dev.tactus.benchmarks.load;

import java.util.List;

/**
 * A load process's answer to a number of rooms, once it has filled that many.
 *
 * @param bytes of TCP payload that its clients have received in all
 * @param latenciesMillis from an input to another player, since the last report
 * @param missedTicks whether each input since then missed the tick that its sender predicted
 */
record LoadReport(long bytes, List<Double> latenciesMillis, List<Boolean> missedTicks) {}
