package dev.tactus.cli.internal;

import com.fasterxml.jackson.databind.ObjectMapper;

/**
 * The result of {@code bots}. Scripts read its JSON.
 *
 * @param connected the clients that were in their room at the end
 * @param converged those that never desynced, lost no input, and matched a last hash
 * @param lostInputs inputs that were neither applied nor refused by the server
 * @param confirmedTicks the fewest ticks that any client saw confirmed
 * @param bytesDownPerClientSecond TCP payload while all were playing
 */
public record BotsReport(
    int connected,
    int converged,
    int desyncs,
    int lostInputs,
    int confirmedTicks,
    double bytesDownPerClientSecond) {

  String toJson() {
    return new ObjectMapper().valueToTree(this).toString();
  }

  String toSentence(int clients) {
    return ("%s of %s clients converged and %s are connected: %s desyncs, %s lost inputs,"
            + " %s ticks, %s bytes down a client-second.")
        .formatted(
            converged,
            clients,
            connected,
            desyncs,
            lostInputs,
            confirmedTicks,
            bytesDownPerClientSecond);
  }
}
