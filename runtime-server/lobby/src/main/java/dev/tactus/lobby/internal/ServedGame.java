package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.Schema;
import dev.tactus.room.HostedGame;
import dev.tactus.room.spi.log.RoomImage;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A game on this node. Its rooms' options pass through here, so equal ones have equal bytes. */
record ServedGame(HostedGame<?, ?> hosted, long fingerprint, GameMeters meters) {
  private static final int MAX_OPTIONS_BYTES = 4096;

  Game<?, ?> game() {
    return hosted.game();
  }

  String name() {
    return game().name();
  }

  /** Checks the options that a client sent, which are empty for the defaults. */
  byte[] checkOptions(byte[] sent) {
    if (sent.length > MAX_OPTIONS_BYTES) {
      throw new Dismissal(
          CloseReason.REFUSED,
          "A room's options can have at most " + MAX_OPTIONS_BYTES + " bytes.");
    }
    if (sent.length == 0) {
      return encodeOptions(null);
    }
    Codec<?> codec = optionsCodec();
    try {
      return encode(codec, codec.fromBytes(sent));
    } catch (RuntimeException malformed) {
      // Not only MalformedData: the constructor of a game's record may throw anything.
      throw new Dismissal(
          CloseReason.REFUSED, "The room's options were not accepted: " + malformed.getMessage());
    }
  }

  byte[] encodeOptions(@Nullable Object given) {
    Object options = given == null ? game().defaultOptions() : given;
    if (options == null) {
      return new byte[0];
    }
    Codec<?> codec = optionsCodec();
    if (!codec.type().isInstance(options)) {
      throw new Dismissal(
          CloseReason.REFUSED, "The options of " + name() + " are a " + codec.type().getName());
    }
    return encode(codec, options);
  }

  @Nullable Object decodeOptions(byte[] options) {
    return options.length == 0 ? game().defaultOptions() : optionsCodec().fromBytes(options);
  }

  /** Returns the options of a room that any build stored. */
  @Nullable Object optionsOf(RoomImage image) {
    Codec<?> codec = game().optionsCodec();
    return codec == null || image.options().length == 0
        ? game().defaultOptions()
        : hosted
            .migration()
            .read(new Schema(image.rules().optionsSchema()), image.options(), codec);
  }

  /** Returns how the names of quick matches begin, alike on every node with these rules. */
  String matchPrefix(byte[] options) {
    String key = fingerprint + " " + HexFormat.of().formatHex(options);
    return "match-" + Names.digest(key).substring(0, 12) + "-";
  }

  private Codec<?> optionsCodec() {
    if (game().optionsCodec() == null) {
      throw new Dismissal(CloseReason.REFUSED, "The game " + name() + " has no options.");
    }
    return Objects.requireNonNull(game().optionsCodec());
  }

  private static <O> byte[] encode(Codec<O> codec, Object options) {
    return codec.toBytes(codec.type().cast(options));
  }
}
