package dev.tactus.room.spi;

import dev.tactus.core.spi.WireLists;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.MatchResult;
import dev.tactus.room.MatchResult.Standing;
import java.util.List;

/** The bytes of a {@link MatchResult}, as stores keep them. */
public final class Results {
  private Results() {}

  public static byte[] write(MatchResult result) {
    var out = new ByteWriter();
    out.writeString(result.id());
    out.writeString(result.game());
    out.writeString(result.room());
    out.writeString(result.ending().name());
    WireLists.write(out, result.standings(), standing -> write(out, standing));
    return out.toByteArray();
  }

  public static MatchResult read(byte[] bytes) {
    var in = new ByteReader(bytes);
    var result =
        new MatchResult(
            in.readString(),
            in.readString(),
            in.readString(),
            MatchResult.Ending.valueOf(in.readString()),
            List.copyOf(WireLists.read(in, Results::readStanding)));
    in.expectEnd();
    return result;
  }

  public static void write(ByteWriter out, Standing standing) {
    out.writeUnsigned(standing.player().value());
    out.writeString(standing.name());
    out.writeString(standing.user() == null ? "" : standing.user());
    out.writeBoolean(standing.bot());
    out.writeUnsigned(standing.team());
    out.writeBoolean(standing.left());
    out.writeBoolean(standing.won());
    out.writeLong(standing.score());
    out.writeUnsigned(standing.place());
  }

  public static Standing readStanding(ByteReader in) {
    var player = new PlayerId(in.readUnsigned());
    String name = in.readString();
    String user = in.readString();
    return new Standing(
        player,
        name,
        user.isEmpty() ? null : user,
        in.readBoolean(),
        in.readUnsigned(),
        in.readBoolean(),
        in.readBoolean(),
        in.readLong(),
        in.readUnsigned());
  }
}
