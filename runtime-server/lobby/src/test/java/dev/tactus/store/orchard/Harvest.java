package dev.tactus.store.orchard;

import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.store.fixture.RecordedRoom;

/** Plays the match that the tests store. */
public final class Harvest {
  public static final String SECRET = "under the third stone";

  private Harvest() {}

  /** Returns a room in which Ada has told the referee a secret, and Bo has picked apples. */
  public static RecordedRoom<Orchard, Orchard.Move> of(int picks, String name, boolean isPrivate) {
    byte[] options = Orchard_OptionsCodec.INSTANCE.toBytes(new Orchard.Options("chalk"));
    var room = RecordedRoom.open(Orchard.hosted(Orchard.GAME), name, isPrivate, options);
    room.join("Ada").join("Bo");
    byte[] whisper = Orchard_WhisperCodec.INSTANCE.toBytes(new Orchard.Whisper(SECRET));
    room.submit(0, Submit.Kind.REQUEST, whisper).run(2);
    for (int pick = 0; pick < picks; pick++) {
      room.send(1, Orchard.Move.PICK).run(1 + pick % 20);
    }
    return room;
  }

  public static RecordedRoom<Orchard, Orchard.Move> of(int picks) {
    return of(picks, "north", false);
  }
}
