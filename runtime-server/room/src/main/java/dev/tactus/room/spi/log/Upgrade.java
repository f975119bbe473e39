package dev.tactus.room.spi.log;

import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.Schema;
import dev.tactus.room.HostedGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens what was stored under some rules with this build's types. Those that it lacks are dropped.
 */
record Upgrade<S extends GameState>(
    HostedGame<S, ?> hosted, StoredRules stored, StoredRules current) {
  Upgrade {
    if (!stored.game().equals(current.game())) {
      throw new MalformedData("The room belongs to " + stored.game() + ", not " + current.game());
    }
  }

  boolean keepsFingerprint() {
    return stored.fingerprint() == current.fingerprint();
  }

  boolean keepsStateSchema() {
    return stored.stateSchema().equals(current.stateSchema());
  }

  S state(byte[] bytes) {
    return read("state", stored.stateSchema(), bytes, hosted.game().stateCodec());
  }

  byte[] options(byte[] bytes) {
    Codec<?> codec = hosted.game().optionsCodec();
    return codec == null || bytes.length == 0
        ? new byte[0]
        : rewrite("options", stored.optionsSchema(), bytes, codec);
  }

  List<byte[]> messages(SeatImage seat) {
    Codec<?> codec = hosted.game().privateMessageCodec();
    return codec == null
        ? List.of()
        : seat.messages().stream()
            .map(bytes -> rewrite("private messages", stored.privateMessageSchema(), bytes, codec))
            .toList();
  }

  @Nullable RefereeImage referee(@Nullable RefereeImage image) {
    HostedGame.Refereeing<S, ?> refereeing = hosted.refereeing();
    return image == null || refereeing == null
        ? null
        : new RefereeImage(
            rewrite("secrets", stored.secretsSchema(), image.secrets(), refereeing.secrets()),
            image.wakeTick());
  }

  private <T> byte[] rewrite(String what, String schema, byte[] bytes, Codec<T> codec) {
    return codec.toBytes(read(what, schema, bytes, codec));
  }

  private <T> T read(String what, String schema, byte[] bytes, Codec<T> codec) {
    try {
      return hosted.migration().read(new Schema(schema), bytes, codec);
    } catch (MalformedData misfit) {
      throw new MalformedData(
          "This build cannot open the room's "
              + what
              + ". The room is kept: give HostedGame.withMigration a step, or run the old build. "
              + misfit.getMessage(),
          misfit);
    }
  }
}
