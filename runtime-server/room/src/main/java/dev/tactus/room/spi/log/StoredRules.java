package dev.tactus.room.spi.log;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.HostedGame;
import org.jspecify.annotations.Nullable;

/** The rules that a segment was written under. The schema of a type that a game lacks is empty. */
public record StoredRules(
    String game,
    long fingerprint,
    int ticksPerSecond,
    String stateSchema,
    String inputSchema,
    String serverEventSchema,
    String privateMessageSchema,
    String secretsSchema,
    String optionsSchema) {

  public static StoredRules of(HostedGame<?, ?> hosted, long fingerprint) {
    Game<?, ?> game = hosted.game();
    HostedGame.Refereeing<?, ?> refereeing = hosted.refereeing();
    return new StoredRules(
        game.name(),
        fingerprint,
        game.ticksPerSecond(),
        schema(game.stateCodec()),
        schema(game.inputCodec()),
        schema(game.serverEventCodec()),
        schema(game.privateMessageCodec()),
        schema(refereeing == null ? null : refereeing.secrets()),
        schema(game.optionsCodec()));
  }

  private static String schema(@Nullable Codec<?> codec) {
    return codec == null ? "" : codec.schema().text();
  }

  void write(ByteWriter out) {
    out.writeString(game);
    out.writeLong(fingerprint);
    out.writeUnsigned(ticksPerSecond);
    out.writeString(stateSchema);
    out.writeString(inputSchema);
    out.writeString(serverEventSchema);
    out.writeString(privateMessageSchema);
    out.writeString(secretsSchema);
    out.writeString(optionsSchema);
  }

  static StoredRules read(ByteReader in) {
    return new StoredRules(
        in.readString(),
        in.readLong(),
        in.readUnsigned(),
        in.readString(),
        in.readString(),
        in.readString(),
        in.readString(),
        in.readString(),
        in.readString());
  }
}
