package dev.tactus.engine;

import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.internal.ComposedEngine;
import dev.tactus.engine.spi.ContinuousKinds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A game as servers, clients and tests know it: its rules, its types and its pace. Keep it in a
 * {@code public static final} field beside the rules, where the build finds it.
 *
 * @param <S> the {@link State}
 * @param <I> the {@link Input}
 */
public final class Game<S extends GameState, I> {
  /** The most that {@link Builder#localPlayers} takes. */
  public static final int MAX_LOCAL_PLAYERS = 16;

  private final String name;
  private final StateCodec<S> stateCodec;
  private final Codec<I> inputCodec;
  private final List<Engine<S, I>> engines;
  private final Engine<S, I> engine;
  private final int ticksPerSecond;
  private final int minPlayers;
  private final int maxPlayers;
  private final boolean startedByHost;
  private final @Nullable Predicate<? super S> readiness;
  private final int inputDelayTicks;
  private final boolean predicted;
  private final int maxLocalPlayers;
  private final @Nullable ContinuousKinds continuousKinds;
  private final @Nullable Codec<? extends ServerEvent> serverEventCodec;
  private final @Nullable Codec<? extends Request> requestCodec;
  private final @Nullable Codec<? extends PrivateMessage> privateMessageCodec;
  private final @Nullable Codec<?> optionsCodec;
  private final @Nullable Object defaultOptions;

  private Game(Builder<S, I> builder) {
    name = builder.name;
    stateCodec = builder.stateCodec;
    inputCodec = builder.inputCodec;
    engines = List.copyOf(builder.engines);
    engine = engines.size() == 1 ? engines.get(0) : new ComposedEngine<>(engines);
    ticksPerSecond = builder.ticksPerSecond;
    minPlayers = builder.minPlayers;
    maxPlayers = builder.maxPlayers;
    startedByHost = builder.startedByHost;
    readiness = builder.readiness;
    inputDelayTicks = builder.inputDelayTicks;
    predicted = builder.predicted;
    maxLocalPlayers = builder.maxLocalPlayers;
    continuousKinds = builder.continuousKinds;
    serverEventCodec = builder.serverEventCodec;
    requestCodec = builder.requestCodec;
    privateMessageCodec = builder.privateMessageCodec;
    optionsCodec = builder.optionsCodec;
    defaultOptions = builder.defaultOptions;
  }

  /**
   * Begins a game's description.
   *
   * @param name up to 40 lower-case letters, digits and hyphens; it appears in addresses
   * @param state the codec generated for the {@link State}
   * @param input the codec generated for the {@link Input}
   */
  public static <S extends GameState, I> Builder<S, I> builder(
      String name, StateCodec<S> state, Codec<I> input) {
    return new Builder<>(name, state, input);
  }

  /**
   * Begins a game's description from its classes, which need no annotation and no processor. Pass
   * class literals, so that the browser build can see which classes are meant.
   *
   * @throws UnsupportedState naming each field that cannot be saved
   */
  public static <S extends GameState, I> Builder<S, I> builder(
      String name, Class<S> state, Class<I> input) {
    return new Builder<>(name, StateCodec.of(state), Codec.of(input));
  }

  /** Returns the game's name. */
  public String name() {
    return name;
  }

  /** Returns the codec of the state. */
  public StateCodec<S> stateCodec() {
    return stateCodec;
  }

  /** Returns the codec of the inputs. */
  public Codec<I> inputCodec() {
    return inputCodec;
  }

  /** Returns the engines, in the order in which they run. */
  public List<Engine<S, I>> engines() {
    return engines;
  }

  /** Returns all the engines as one. */
  public Engine<S, I> engine() {
    return engine;
  }

  /** Returns the tick rate. */
  public int ticksPerSecond() {
    return ticksPerSecond;
  }

  /** Returns how many players a match needs to start. */
  public int minPlayers() {
    return minPlayers;
  }

  /** Returns how many seats a room has. */
  public int maxPlayers() {
    return maxPlayers;
  }

  /** Returns whether a match waits for its host to start it. */
  public boolean startedByHost() {
    return startedByHost;
  }

  /** Returns what was given to {@link Builder#startsWhen}, if anything was. */
  public @Nullable Predicate<? super S> readiness() {
    return readiness;
  }

  /** Returns by how many ticks a client holds back its own inputs. */
  public int inputDelayTicks() {
    return inputDelayTicks;
  }

  /** Returns whether clients run ahead of the server. */
  public boolean predicted() {
    return predicted;
  }

  /** Returns how many seats one client may hold. */
  public int maxLocalPlayers() {
    return maxLocalPlayers;
  }

  /** Returns, for Tactus, what was given to {@link Builder#continuous}, if anything was. */
  public @Nullable ContinuousKinds continuousKinds() {
    return continuousKinds;
  }

  /** Returns the codec of the game's own server events, if it has any. */
  public @Nullable Codec<? extends ServerEvent> serverEventCodec() {
    return serverEventCodec;
  }

  /** Returns the codec of requests, if the game has any. */
  public @Nullable Codec<? extends Request> requestCodec() {
    return requestCodec;
  }

  /** Returns the codec of private messages, if the game has any. */
  public @Nullable Codec<? extends PrivateMessage> privateMessageCodec() {
    return privateMessageCodec;
  }

  /** Returns the codec of a room's options, if the game has any. */
  public @Nullable Codec<?> optionsCodec() {
    return optionsCodec;
  }

  /** Returns the options of a room that was created without any. */
  public @Nullable Object defaultOptions() {
    return defaultOptions;
  }

  @Override
  public String toString() {
    return name;
  }

  /** Collects a game's description. Only {@link #engine} is required. */
  public static final class Builder<S extends GameState, I> {
    private final String name;
    private final StateCodec<S> stateCodec;
    private final Codec<I> inputCodec;
    private final List<Engine<S, I>> engines = new ArrayList<>();
    private int ticksPerSecond = 30;
    private int minPlayers = 1;
    private int maxPlayers = 32;
    private boolean startedByHost;
    private @Nullable Predicate<? super S> readiness;
    private int inputDelayTicks;
    private boolean predicted = true;
    private int maxLocalPlayers = 1;
    private final List<Class<?>> continuous = new ArrayList<>();
    private @Nullable ContinuousKinds continuousKinds;
    private @Nullable Codec<? extends ServerEvent> serverEventCodec;
    private @Nullable Codec<? extends Request> requestCodec;
    private @Nullable Codec<? extends PrivateMessage> privateMessageCodec;
    private @Nullable Codec<?> optionsCodec;
    private @Nullable Object defaultOptions;

    private Builder(String name, StateCodec<S> stateCodec, Codec<I> inputCodec) {
      within("The length of a game's name", name.length(), 1, 40);
      // No regular expression: it would add its whole engine to every browser module.
      for (int at = 0; at < name.length(); at++) {
        if ("abcdefghijklmnopqrstuvwxyz0123456789-".indexOf(name.charAt(at)) < 0) {
          throw new IllegalArgumentException(
              "A game's name has only lower-case letters, digits and hyphens, unlike: " + name);
        }
      }
      this.name = name;
      this.stateCodec = stateCodec;
      this.inputCodec = inputCodec;
    }

    /** Adds rules. Several engines run in the order added; all validate before any handles. */
    public Builder<S, I> engine(Engine<S, I> engine) {
      engines.add(engine);
      return this;
    }

    /** Sets the tick rate, from 1 to 240. The default is 30. */
    public Builder<S, I> ticksPerSecond(int rate) {
      ticksPerSecond = within("Ticks a second", rate, 1, 240);
      return this;
    }

    /** Sets how many players start a match, and how many fit. The default is 1 and 32. */
    public Builder<S, I> players(int min, int max) {
      maxPlayers = within("The most players", max, 1, 4096);
      minPlayers = within("The fewest players", min, 0, max);
      return this;
    }

    /** Makes a match wait until its host starts it or every seat is taken. */
    public Builder<S, I> startedByHost() {
      startedByHost = true;
      return this;
    }

    /**
     * Lets the rules take inputs while a room waits, as for choosing teams, and holds the start
     * back until {@code ready}, which must change nothing. Bots send nothing before the start.
     */
    public Builder<S, I> startsWhen(Predicate<? super S> ready) {
      readiness = ready;
      return this;
    }

    /** Holds back a player's own inputs by up to 15 ticks, for fewer corrections. */
    public Builder<S, I> inputDelayTicks(int ticks) {
      inputDelayTicks = within("The input delay", ticks, 0, 15);
      return this;
    }

    /** Makes clients show only confirmed ticks, a little late and at an even pace. */
    public Builder<S, I> withoutPrediction() {
      predicted = false;
      return this;
    }

    /**
     * Declares a class of input, such as a stick's, of which only the latest value counts. A client
     * may send it as often as it likes: it leaves once a tick, only when it has changed, and again
     * after a reconnect or a rematch. Its {@code handle} should only store it. Call this for each
     * stick.
     */
    public Builder<S, I> continuous(Class<? extends I> kind) {
      continuous.add(kind);
      continuousKinds = new ContinuousKinds(continuous);
      return this;
    }

    /** Lets one client seat up to {@code max} players, from 1 to 16, who share its screen. */
    public Builder<S, I> localPlayers(int max) {
      maxLocalPlayers = within("The most local players", max, 1, MAX_LOCAL_PLAYERS);
      return this;
    }

    /** Declares the events that the referee or the server's own code may issue. */
    public Builder<S, I> serverEvents(Codec<? extends ServerEvent> codec) {
      serverEventCodec = codec;
      return this;
    }

    /** Declares what players may ask the referee. */
    public Builder<S, I> requests(Codec<? extends Request> codec) {
      requestCodec = codec;
      return this;
    }

    /** Declares what the referee may tell one player. */
    public Builder<S, I> privateMessages(Codec<? extends PrivateMessage> codec) {
      privateMessageCodec = codec;
      return this;
    }

    /** Declares the options that a room can be created with, for {@link Setup#options}. */
    public <O> Builder<S, I> options(Codec<O> codec, O defaults) {
      optionsCodec = codec;
      defaultOptions = defaults;
      return this;
    }

    /** Returns the game. */
    public Game<S, I> build() {
      if (engines.isEmpty()) {
        throw new IllegalStateException("Game " + name + " has no rules. Call engine(...) first.");
      }
      return new Game<>(this);
    }

    private static int within(String what, int value, int min, int max) {
      if (value < min || value > max) {
        throw new IllegalArgumentException(
            what + " must be from " + min + " to " + max + ", not " + value);
      }
      return value;
    }
  }
}
