package dev.tactus.replay.spi;

import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Game;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.Schema;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.replay.ReplayException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One part of a recording as a JSON tree. Values are read by the recorded schemas. */
public final class JsonView<I> {
  private final Game<?, I> game;
  private final Recording.Part part;
  private final Schema state;
  private final Schema input;

  private JsonView(Game<?, I> game, Recording.Part part) {
    if (!part.rules().hasEventsOf(game)) {
      throw new ReplayException(
          "The game's events have changed since rules "
              + part.rules().name()
              + ": use that build.");
    }
    this.game = game;
    this.part = part;
    state = new Schema(part.rules().stateSchema());
    input = game.inputCodec().schema();
  }

  /** Returns the whole recording's tree. */
  public static Map<String, Object> of(Game<?, ?> game, Recording recording) {
    recording.requireGame(game);
    return object(
        "format", Envelope.FORMAT,
        "game", recording.game(),
        "room", recording.room(),
        "parts", recording.parts().stream().map(it -> new JsonView<>(game, it).part()).toList());
  }

  private Map<String, Object> part() {
    var segments =
        new AbstractList<Map<String, Object>>() {
          @Override
          public Map<String, Object> get(int index) {
            try {
              return segment(part.segments().get(index));
            } catch (MalformedData malformed) {
              throw ReplayFile.damaged(malformed);
            }
          }

          @Override
          public int size() {
            return part.segments().size();
          }
        };
    return object(
        "fingerprint", part.rules().name(),
        "ticksPerSecond", part.rules().ticksPerSecond(),
        "firstTick", part.firstTick(),
        "lastTick", part.lastTick(),
        "segments", segments);
  }

  private Map<String, Object> segment(Recording.Segment segment) {
    var codec = new FrameCodec<>(game);
    var in = new ByteReader(segment.frames());
    List<Object> frames = new ArrayList<>();
    for (int tick = segment.tick(); in.remaining() > 0; ) {
      TickFrame<I> frame = codec.read(in, tick);
      tick = frame.tick();
      frames.add(
          object(
              "tick",
              tick,
              "events",
              frame.events().stream().map(this::event).toList(),
              "hash",
              frame.hashed() ? HexFormat.of().toHexDigits(frame.hash()) : null));
    }
    return object(
        "tick", segment.tick(),
        "hash", HexFormat.of().toHexDigits(segment.hash()),
        "state", state.toJson(segment.state()),
        "frames", frames);
  }

  private Map<String, Object> event(TickEvent<I> event) {
    if (event instanceof TickEvent.FromPlayer<I> sent) {
      return object(
          "type", "input",
          "player", sent.event().sender().value(),
          "input", input.toJson(game.inputCodec().toBytes(sent.event().input())));
    }
    if (event instanceof TickEvent.Restart<I> restart) {
      return object("type", "rematch", "state", state.toJson(restart.state()));
    }
    return serverEvent(((TickEvent.FromServer<I>) event).event());
  }

  private Map<String, Object> serverEvent(ServerEvent event) {
    if (event instanceof RoomEvent.Joined it) {
      return object(
          "type", "joined", "player", it.player().value(), "name", it.name(), "bot", it.bot());
    } else if (event instanceof RoomEvent.Away it) {
      return object("type", "away", "player", it.player().value());
    } else if (event instanceof RoomEvent.TeamAssigned it) {
      return object("type", "teamAssigned", "player", it.player().value(), "team", it.team());
    } else if (event instanceof RoomEvent.Back it) {
      return object("type", "back", "player", it.player().value());
    } else if (event instanceof RoomEvent.Left it) {
      return object("type", "left", "player", it.player().value());
    } else if (event instanceof RoomEvent.RematchAsked it) {
      return object("type", "rematchAsked", "player", it.player().value());
    } else if (event instanceof RoomEvent.Started) {
      return object("type", "started");
    } else if (event instanceof RoomEvent.Rewound) {
      return object("type", "rewound");
    }
    byte[] bytes = Declared.toBytes(game.serverEventCodec(), event);
    return object(
        "type", "server", "event", new Schema(part.rules().serverEventSchema()).toJson(bytes));
  }

  /** Pairs names with values, in order, leaving out those that are null. */
  private static Map<String, Object> object(@Nullable Object... namesAndValues) {
    var fields = new LinkedHashMap<String, Object>();
    for (int at = 0; at < namesAndValues.length; at += 2) {
      Object value = namesAndValues[at + 1];
      if (value != null) {
        fields.put(String.valueOf(namesAndValues[at]), value);
      }
    }
    return fields;
  }
}
