package dev.tactus.fuzz;

import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.fuzz.Specimen.Move;
import dev.tactus.fuzz.Specimen.Note;
import dev.tactus.fuzz.Specimen.Signal;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.store.bench.Bench;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A real room in which one player sends whatever it is given and another only listens. */
final class Sitting {
  private static final int MAX_MESSAGES = 64;

  final Bench bench = new Bench();
  final RoomDriver<Specimen, Move> room;

  /** Plays {@code script}: messages, each after its length. Fails if the room is harmed. */
  Sitting(byte[] script) {
    var settings = new RoomSettings().hashIntervalMillis(100);
    room =
        RoomDriver.create(
            new RoomSpec<>(Specimen.HOSTED, 1, settings, "fuzz", false, new byte[0]), bench);
    Connection sender = join("sender");
    Connection listener = join("listener");
    bench.tick(room);
    var in = new ByteReader(script);
    for (int count = 0; count < MAX_MESSAGES && in.remaining() > 0; count++) {
      room.receive(sender, in.readBytes());
      bench.tick(room);
    }
    bench.tick(room);
    if (!room.isOpen() || !room.has(listener)) {
      throw new AssertionError("One client's messages cost another its connection");
    }
  }

  /** Returns one message of each kind, as an honest client might send them. */
  static List<ClientMessage> honestMessages() {
    var note = new Note("hé");
    List<Move> moves =
        List.of(
            Signal.PASS,
            Signal.NAP,
            new Specimen.Numbers(true, (byte) -1, (short) 300, 1L << 40, 0.5f, Math.PI),
            new Specimen.Chain('x', List.of(Signal.NAP), new Specimen.Chain('y', List.of(), null)),
            new Specimen.Bundle(new byte[] {1}, Set.of(note), Map.of(note, new int[] {7})));
    List<ClientMessage> messages = new ArrayList<>();
    for (Move move : moves) {
      submit(messages, Submit.Kind.INPUT, Specimen.GAME.inputCodec().toBytes(move));
    }
    submit(messages, Submit.Kind.REQUEST, Specimen_NoteCodec.INSTANCE.toBytes(note));
    submit(messages, Submit.Kind.ADD_BOT, new byte[0]);
    submit(messages, Submit.Kind.KICK, new byte[] {2});
    submit(messages, Submit.Kind.ADD_PLAYER, new byte[0]);
    byte[] nap = Specimen.GAME.inputCodec().toBytes(Signal.NAP);
    messages.add(new Submit(messages.size() + 1, Submit.Kind.INPUT, 0, nap, new PlayerId(3)));
    submit(messages, Submit.Kind.INPUT, Specimen.GAME.inputCodec().toBytes(Signal.RESIGN));
    submit(messages, Submit.Kind.REMATCH, new byte[0]);
    byte[] evidence = SpecimenCodec.INSTANCE.toBytes(new Specimen());
    messages.add(new ClientMessage.Ping(1, 20, 0));
    messages.add(new ClientMessage.Desync(3, 6, evidence.length));
    messages.add(new ClientMessage.Evidence(evidence));
    messages.add(new ClientMessage.Say("hé"));
    messages.add(new ClientMessage.Leave());
    messages.add(
        new ClientMessage.Hello(
            "specimen",
            1,
            Seating.quickMatch(),
            new byte[0],
            "Ada",
            "secret",
            "",
            "",
            false,
            false));
    return messages;
  }

  private static void submit(List<ClientMessage> messages, Submit.Kind kind, byte[] payload) {
    messages.add(new Submit(messages.size() + 1, kind, 0, payload));
  }

  static byte[] honestScript() {
    var out = new ByteWriter();
    honestMessages().forEach(message -> out.writeBytes(message.toBytes()));
    return out.toByteArray();
  }

  private Connection join(String name) {
    return bench.join(room, name, name, null);
  }
}
