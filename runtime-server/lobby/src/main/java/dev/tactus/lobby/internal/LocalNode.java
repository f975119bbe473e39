package dev.tactus.lobby.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.engine.Game;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.Health;
import dev.tactus.lobby.Login;
import dev.tactus.lobby.NewRoom;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.RoomHandle;
import dev.tactus.lobby.RoomInfo;
import dev.tactus.lobby.StoredMatch;
import dev.tactus.lobby.User;
import dev.tactus.lobby.Visit;
import dev.tactus.lobby.spi.Addresses;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.Inbound;
import dev.tactus.lobby.spi.Node;
import dev.tactus.lobby.spi.Portable;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.store.RoomName;
import dev.tactus.store.spi.NodeStore;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts a node's parts together, and takes calls from any thread to the one that answers them. */
final class LocalNode implements Node {
  private static final Logger LOG = LoggerFactory.getLogger(LocalNode.class);

  private final Services services;
  private final Cluster cluster;
  private final Directory directory;
  private final Rooms rooms;
  private final NodeClient client;
  private final Trunks trunks;
  private final Handshakes handshakes;
  private final Upkeep upkeep;
  private final Courier courier;
  private final UserRecords records;
  private @Nullable CompletableFuture<Void> drained;

  LocalNode(Services services) {
    this.services = services;
    cluster = new Cluster(services);
    directory = new Directory(services, cluster);
    rooms = new Rooms(services, cluster);
    var matchmaker = new Matchmaker(services, rooms, directory, cluster);
    rooms.onChange(matchmaker::changed);
    client = new NodeClient(services.threads().resolvers);
    trunks = new Trunks(services, cluster, client);
    var finder = new RoomFinder(services, rooms, matchmaker, cluster, directory);
    handshakes = new Handshakes(services, cluster, finder, trunks);
    records = new UserRecords(services, rooms);
    records.start();
    courier = new Courier(services);
    courier.start();
    upkeep = new Upkeep(services, cluster, rooms, records, trunks);
    services.threads().onControl(upkeep::start);
    upkeep.awaitFirstLook();
  }

  @Override
  public Inbound accept(Link link, Caller caller) {
    return handshakes.accept(link, caller, /* hops= */ 0);
  }

  @Override
  public boolean isAnotherNode(Caller peer) {
    byte[] key = peer.header(NodeClient.KEY).orElse("").getBytes(UTF_8);
    return cluster.relays() && MessageDigest.isEqual(cluster.own().key().getBytes(UTF_8), key);
  }

  @Override
  public Inbound acceptNode(Link link) {
    return trunks.accept(link, handshakes::accept);
  }

  @Override
  public Cluster cluster() {
    return cluster;
  }

  @Override
  public NodeClient client() {
    return client;
  }

  @Override
  public CompletableFuture<Optional<NodeCard>> ownerOf(RoomName room) {
    return rooms.get(room) == null
        ? onControl(() -> directory.ownerOf(room))
        : CompletableFuture.completedFuture(Optional.of(cluster.own()));
  }

  @Override
  public CompletableFuture<User> authorize(String game, String token, Caller caller) {
    return request(
        () -> {
          services.quotas().takeJoin(Addresses.networkOf(caller.address()));
          var login = new Login(services.game(game).name(), "Guest", token, caller);
          return Hooks.identify(services, login);
        });
  }

  @Override
  public CompletableFuture<Void> admitToReplay(
      User user, RoomName room, Supplier<RoomImage> first) {
    return request(
        () -> {
          ServedGame game = services.game(room.game());
          return Hooks.admit(
              services,
              () -> new Visit(user, room.game(), room.name(), game.optionsOf(first.get()), true));
        });
  }

  @Override
  public NodeStore store() {
    return services.store();
  }

  @Override
  public Budget memory() {
    return services.quotas().memory;
  }

  @Override
  public List<String> peers() {
    String advertised = services.config().advertised();
    return cluster.relays() && !advertised.isEmpty()
        ? Stream.concat(cluster.known().stream(), Stream.of(advertised)).toList()
        : cluster.known();
  }

  @Override
  public List<LoggedDesync> desyncs() {
    return services.incidents().desyncs();
  }

  @Override
  public List<Game<?, ?>> games() {
    return services.games().values().stream().<Game<?, ?>>map(ServedGame::game).toList();
  }

  @Override
  public CompletableFuture<List<RoomInfo>> rooms() {
    return onControl(directory::view).thenApplyAsync(this::list, services.threads().loaders);
  }

  @Override
  public CompletableFuture<RoomHandle> create(NewRoom room) {
    return request(() -> findOrCreate(room))
        .thenApply(
            found -> {
              if (!found.created()) {
                throw new Refusal(Refusal.Kind.EXISTS, "A room of that name exists.");
              }
              return new Handle(found.room());
            });
  }

  @Override
  public CompletableFuture<Portable> load(String game, String name) {
    return request(() -> rooms.find(services.game(game), name)).thenApply(Handle::new);
  }

  @Override
  public CompletableFuture<RoomHandle> open(String game, String name) {
    return request(() -> rooms.find(services.game(game), Names.checkRoom(name)))
        .thenApply(Handle::new);
  }

  @Override
  public CompletableFuture<List<StoredMatch>> matchesOf(String user) {
    return records.matchesOf(user);
  }

  @Override
  public CompletableFuture<Void> erase(Collection<String> users) {
    if (users.stream().anyMatch(String::isEmpty)) {
      return CompletableFuture.failedFuture(
          new Refusal(Refusal.Kind.INVALID, "A guest has no id to erase."));
    }
    return records.erase(Set.copyOf(users));
  }

  @Override
  public List<KeptRooms.Kept> keptRooms() {
    return rooms.kept();
  }

  @Override
  public CompletableFuture<Void> decide(String game, String name, KeptRooms.Choice choice) {
    return request(() -> rooms.decide(services.game(game), new RoomName(game, name), choice));
  }

  @Override
  public CompletableFuture<Throwable> failure() {
    return services.threads().vitals.failure.copy();
  }

  @Override
  public List<RoomHandle> localRooms() {
    return rooms.all().stream().<RoomHandle>map(Handle::new).toList();
  }

  @Override
  public Optional<RoomHandle> room(String game, String name) {
    return Optional.ofNullable(rooms.get(new RoomName(game, name))).map(Handle::new);
  }

  @Override
  public Health health() {
    if (services.threads().vitals.failure.isDone()) {
      return Health.FAILED;
    }
    if (rooms.isDraining()) {
      return Health.DRAINING;
    }
    boolean stalled =
        services.games().values().stream().anyMatch(it -> it.meters().stalledRooms.get() > 0);
    if (stalled || services.store().fault().isPresent()) {
      return Health.STORE_UNAVAILABLE;
    }
    return upkeep.hasLoaded() ? Health.READY : Health.LOADING;
  }

  @Override
  public synchronized CompletableFuture<Void> drain() {
    if (drained == null) {
      // A server by itself would only keep its successor waiting.
      rooms.refuseJoins(!services.address().isEmpty() && health() != Health.FAILED);
      drained =
          onControl(this::finishMatches)
              .thenCompose(
                  finished ->
                      onControl(this::save)
                          .orTimeout(services.config().limits().drain().toMillis(), MILLISECONDS))
              .exceptionallyCompose(this::giveUp)
              .thenCompose(saved -> trunks.stop())
              .thenCompose(closed -> courier.stop())
              .thenRunAsync(this::closeOwnStore, services.threads().loaders);
    }
    return drained;
  }

  @Override
  public void endThreads() {
    services.threads().end();
  }

  private CompletableFuture<Void> finishMatches() {
    if (rooms.finishing() == 0) {
      return CompletableFuture.completedFuture(null);
    }
    LOG.info("This node stops when its {} running matches have finished", rooms.finishing());
    cluster.beginFinishing();
    return announce(/* withdraw= */ false)
        .thenComposeAsync(changed -> rooms.finishMatches(), services.threads().control);
  }

  /** Gets the latest word on who lives, if it comes quickly: a peer may have left a moment ago. */
  private CompletableFuture<Boolean> announce(boolean withdraw) {
    return cluster
        .refresh(withdraw)
        .exceptionally(storeAway -> false)
        .completeOnTimeout(false, 1, SECONDS);
  }

  private CompletableFuture<Void> save() {
    upkeep.stop();
    return announce(/* withdraw= */ true)
        .thenComposeAsync(changed -> rooms.drain(), services.threads().control);
  }

  private CompletableFuture<Void> giveUp(Throwable failure) {
    LOG.warn(
        "{} rooms were not saved within {} ms. Each will recover from its last confirmed tick.",
        rooms.all().size(),
        services.config().limits().drain().toMillis());
    return rooms.abandon().completeOnTimeout(null, 1, SECONDS);
  }

  private void closeOwnStore() {
    if (services.config().store() == null) {
      services.store().close();
    }
  }

  private CompletableFuture<Rooms.Found> findOrCreate(NewRoom room) {
    ServedGame game = services.game(room.game());
    String name = room.name();
    if (name != null && Names.isPrivate(name)) {
      throw new Dismissal(CloseReason.REFUSED, "That name has the form of an invitation code.");
    }
    var wish = new Rooms.Wish(game.encodeOptions(room.options()), Budget.NODE, () -> {});
    return rooms.findOrCreate(
        game, name == null ? Names.inviteCode() : Names.checkRoom(name), wish);
  }

  private List<RoomInfo> list(Directory.View elsewhere) {
    List<RoomInfo> listed = new ArrayList<>();
    localRooms().stream().map(RoomHandle::info).filter(RoomInfo::listed).forEach(listed::add);
    for (Directory.Remote room : elsewhere.rooms) {
      ServedGame game = services.games().get(room.name().game());
      if (game != null && rooms.get(room.name()) == null) {
        listed.add(room.listing().info(game, room.name().name()));
      }
    }
    listed.sort(Comparator.comparing(RoomInfo::game).thenComparing(RoomInfo::name));
    return listed;
  }

  private <T> CompletableFuture<T> request(Supplier<CompletableFuture<T>> work) {
    return onControl(work)
        .exceptionally(
            failure -> {
              throw Dismissal.of(failure).asRefusal();
            });
  }

  private <T> CompletableFuture<T> onControl(Supplier<CompletableFuture<T>> work) {
    return CompletableFuture.completedFuture(work)
        .thenComposeAsync(Supplier::get, services.threads().control);
  }
}
