package dev.tactus.client;

/**
 * A submission that did not take effect, or of which the client can no longer learn.
 *
 * @param ticket what the submitting method returned
 * @param reason a sentence for the player
 * @param certain false if it was sent and the seat was lost before the answer came, so that it may
 *     have been applied
 */
public record Refusal(int ticket, String reason, boolean certain) {}
