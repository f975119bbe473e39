package dev.tactus.lobby;

import dev.tactus.core.spi.Authority;
import dev.tactus.engine.Game;
import dev.tactus.room.HostedGame;
import dev.tactus.room.MatchResult;
import dev.tactus.room.RoomSettings;
import dev.tactus.store.RoomStore;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.net.URI;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings that every kind of server has. Change them only before it starts.
 *
 * @param <C> the server's own configuration, which each setter returns
 */
public abstract class LobbyConfig<C extends LobbyConfig<C>> {
  private final Map<String, HostedGame<?, ?>> games = new LinkedHashMap<>();
  private final Limits limits = new Limits();
  private final RoomSettings rooms = new RoomSettings();
  private @Nullable RoomStore store;
  private String advertised = "";
  private String internal = "";
  private Authenticator authenticator = Authenticator.GUESTS;
  private Authorizer authorizer = Authorizer.EVERYONE;
  private @Nullable Receiver<MatchResult> onResult;
  private @Nullable Receiver<Letter> onLetter;
  private InstantSource clock = InstantSource.system();
  private MeterRegistry meters = new CompositeMeterRegistry();

  /** Starts from the defaults. */
  protected LobbyConfig() {}

  /** Returns this object. */
  protected abstract C self();

  /** Adds a game that has no referee and no bots. */
  public C game(Game<?, ?> game) {
    return game(HostedGame.of(game));
  }

  /** Adds a game with its server-only parts. */
  public C game(HostedGame<?, ?> game) {
    if (games.putIfAbsent(game.game().name(), game) != null) {
      throw new IllegalArgumentException("Two games are named " + game.game().name());
    }
    return self();
  }

  /** Returns the games, in the order in which they were added. */
  public List<HostedGame<?, ?>> games() {
    return List.copyOf(games.values());
  }

  /**
   * Keeps rooms in {@code store}. Close it after the server has stopped. The default is the folder
   * {@code ./tactus-data}, or memory for a server on port 0.
   */
  public C store(RoomStore store) {
    this.store = store;
    return self();
  }

  /** Returns the store, if one was set. */
  public @Nullable RoomStore store() {
    return store;
  }

  /**
   * Sets the address at which clients reach this node and no other, such as {@code
   * https://play.example.com/node1}. Every node that shares a store needs its own, or an {@link
   * #internal(String)} one.
   */
  public C advertise(String address) {
    advertised = checked("The address to advertise", address);
    return self();
  }

  /**
   * Sets the address at which other nodes reach this one, such as {@code http://10.0.0.7:8080}. The
   * node then relays clients whose rooms are elsewhere, and never redirects them, so one public
   * address serves the whole cluster. Give every node one.
   */
  public C internal(String address) {
    internal = checked("The internal address", address);
    return self();
  }

  /** Returns the internal address, which is empty until one is set. */
  public String internal() {
    return internal;
  }

  private static String checked(String what, String address) {
    URI uri = URI.create(address);
    boolean http = "http".equals(uri.getScheme()) || "https".equals(uri.getScheme());
    if (!http
        || Authority.parse(uri.getAuthority()).filter(it -> it.login() == null).isEmpty()
        || uri.getQuery() != null
        || uri.getFragment() != null) {
      throw new IllegalArgumentException(
          what + " must look like http://host:port or https://host/path, unlike " + address);
    }
    return address.replaceAll("/+$", "");
  }

  /** Returns the advertised address, which is empty until one is set. */
  public String advertised() {
    return advertised;
  }

  /** Decides who may join. By default everyone is a guest. */
  public C authenticator(Authenticator authenticator) {
    this.authenticator = authenticator;
    return self();
  }

  /** Returns the authentication hook. */
  public Authenticator authenticator() {
    return authenticator;
  }

  /** Decides who may enter which room, and see its replays. By default everyone may. */
  public C authorizer(Authorizer authorizer) {
    this.authorizer = authorizer;
    return self();
  }

  /** Returns the admission hook. */
  public Authorizer authorizer() {
    return authorizer;
  }

  /**
   * Has {@code receiver} given the result of each match, once its last tick is stored, and again
   * until that succeeds. Give every node that shares a store the same receivers.
   */
  public C onResult(Receiver<MatchResult> receiver) {
    onResult = receiver;
    return self();
  }

  /** Returns who receives results, if anyone does. */
  public @Nullable Receiver<MatchResult> onResult() {
    return onResult;
  }

  /** Like {@link #onResult(Receiver)}, for what referees publish. */
  public C onLetter(Receiver<Letter> receiver) {
    onLetter = receiver;
    return self();
  }

  /** Returns who receives letters, if anyone does. */
  public @Nullable Receiver<Letter> onLetter() {
    return onLetter;
  }

  /** Sets the clock by which dormant rooms' time passes, so that a test can skip days. */
  public C clock(InstantSource clock) {
    this.clock = clock;
    return self();
  }

  /** Returns the clock of dormant rooms. */
  public InstantSource clock() {
    return clock;
  }

  /** Sends measurements to {@code meters}. */
  public C meters(MeterRegistry meters) {
    this.meters = meters;
    return self();
  }

  /** Returns where measurements go. */
  public MeterRegistry meters() {
    return meters;
  }

  /** Changes the node's limits. */
  public C limits(Consumer<Limits> change) {
    change.accept(limits);
    return self();
  }

  /** Returns the node's limits. */
  public Limits limits() {
    return limits;
  }

  /** Changes the limits and waits that apply within each room. */
  public C rooms(Consumer<RoomSettings> change) {
    change.accept(rooms);
    return self();
  }

  /** Returns the limits and waits that apply within each room. */
  public RoomSettings rooms() {
    return rooms;
  }
}
