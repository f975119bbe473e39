package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Hello;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.lobby.Login;
import dev.tactus.lobby.User;
import dev.tactus.lobby.Visit;
import dev.tactus.lobby.internal.Placement.Terms;
import dev.tactus.lobby.spi.Credentials;
import dev.tactus.room.spi.Entrant;
import dev.tactus.store.RoomName;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Takes a client from its hello to a room. It runs on the control thread. */
final class RoomFinder {
  private static final int MIN_SECRET_LENGTH = 16;

  private final Services services;
  private final Rooms rooms;
  private final Matchmaker matchmaker;
  private final Cluster cluster;
  private final Directory directory;

  RoomFinder(
      Services services, Rooms rooms, Matchmaker matchmaker, Cluster cluster, Directory directory) {
    this.cluster = cluster;
    this.directory = directory;
    this.services = services;
    this.rooms = rooms;
    this.matchmaker = matchmaker;
  }

  CompletableFuture<Placement> place(ClientLink session, byte[] firstMessage) {
    services.quotas().takeJoin(session.network);
    Hello hello = read(firstMessage);
    var room = new RoomName(hello.game(), hello.seating().room());
    ServedGame game = services.games().get(hello.game());
    if (game == null || hello.fingerprint() != game.fingerprint()) {
      return sendToItsRules(room, hello.fingerprint());
    }
    rooms.refuseIfDraining(room);
    if (hello.secret().length() < MIN_SECRET_LENGTH
        || (!hello.device().isEmpty() && hello.device().length() < MIN_SECRET_LENGTH)) {
      throw new Dismissal(
          CloseReason.MALFORMED, "A secret needs " + MIN_SECRET_LENGTH + " characters or more.");
    }
    var login =
        new Login(game.name(), Names.checkPlayer(hello.name()), hello.token(), session.caller);
    return Hooks.identify(services, login)
        .thenComposeAsync(
            user -> {
              Entrant entrant = entrant(hello, user);
              return seat(session, game, hello, user, entrant)
                  .exceptionally(
                      failure -> {
                        throw explain(failure, entrant);
                      });
            },
            services.threads().control);
  }

  /** During a deploy, another node may run the rules that a client has. */
  private CompletableFuture<Placement> sendToItsRules(RoomName room, long fingerprint) {
    if (rooms.isHere(room)) {
      throw stale();
    }
    return directory
        .ownerOf(room)
        .thenApply(
            owner -> {
              Optional<String> address =
                  owner.isPresent()
                      ? owner
                          .filter(node -> node.runs(room.game(), fingerprint))
                          .map(NodeCard::address)
                      : cluster.firstToRun(room, fingerprint);
              if (address.isPresent()) {
                throw Dismissal.movedTo(address.get());
              }
              services.game(room.game());
              if (owner.isEmpty() && cluster.isAlone()) {
                rooms.refuseIfDraining(room);
              }
              throw !cluster.isAlone() && services.store().fault().isPresent()
                  ? new Dismissal(Closed.STORE_AWAY)
                  : stale();
            });
  }

  private static Dismissal explain(Throwable failure, Entrant entrant) {
    Dismissal dismissal = Dismissal.of(failure);
    return dismissal instanceof KeptRooms.Unloadable unloadable
        ? unloadable.to(entrant)
        : dismissal;
  }

  private static Hello read(byte[] bytes) {
    ClientMessage message;
    try {
      message = ClientMessage.read(bytes);
    } catch (MalformedData malformed) {
      throw new Dismissal(
          CloseReason.MALFORMED, "The hello was malformed: " + malformed.getMessage() + ".");
    }
    if (message instanceof Hello hello) {
      return hello;
    }
    throw message instanceof ClientMessage.OtherVersion
        ? stale()
        : new Dismissal(CloseReason.MALFORMED, "The first message must be a hello.");
  }

  private static Dismissal stale() {
    return new Dismissal(
        CloseReason.STALE_RULES, "The server runs another version of the game. Reload to get it.");
  }

  private static void refuseIfGone(ClientLink session) {
    if (session.hasEnded()) {
      throw new Dismissal(CloseReason.LEFT, "You left.");
    }
  }

  private static Entrant entrant(Hello hello, User user) {
    return new Entrant(
        Names.checkPlayer(user.name()),
        Credentials.of(hello.secret()),
        user.id().isEmpty() ? null : user.id(),
        hello.device().isEmpty() ? "" : Credentials.of(hello.device()),
        0,
        hello.spectator(),
        hello.resuming());
  }

  private CompletableFuture<Placement> seat(
      ClientLink session, ServedGame game, Hello hello, User user, Entrant entrant) {
    refuseIfGone(session);
    Seating.Kind kind = hello.seating().kind();
    String typed = hello.seating().room();
    BiFunction<String, byte[], CompletableFuture<Void>> admit =
        (room, options) ->
            Hooks.admit(
                services,
                () ->
                    new Visit(
                        user, game.name(), room, game.decodeOptions(options), hello.spectator()));
    boolean queues =
        !hello.resuming() && (kind == Seating.Kind.QUICK_MATCH || kind == Seating.Kind.PARTY);
    String name =
        queues
            ? ""
            : hello.resuming() ? Names.check("A room's name", typed) : nameFor(game, kind, typed);
    // An invitation is made up by the server, never by whoever follows a stale link.
    if (hello.resuming()
        || kind == Seating.Kind.JOIN
        || (Names.isPrivate(name) && kind != Seating.Kind.CREATE_PRIVATE)) {
      Terms terms = kind == Seating.Kind.CREATE && !hello.resuming() ? Terms.CREATOR : Terms.NAMED;
      return rooms
          .find(game, name, session.network)
          .thenCompose(
              room ->
                  admit
                      .apply(name, room.driver.spec().options())
                      .thenApply(admitted -> new Placement(room, entrant, terms)));
    }
    var wish =
        new Rooms.Wish(
            game.checkOptions(hello.options()),
            session.network,
            () -> services.quotas().takeNewRoom(session.network));
    if (queues) {
      var seeker = new Seeker(entrant, user.rating(), wish, session, new CompletableFuture<>());
      return admit
          .apply("", wish.options())
          .thenComposeAsync(
              admitted -> matchmaker.match(game, seeker, kind == Seating.Kind.PARTY ? typed : ""),
              services.threads().control);
    }
    return findOrCreate(game, name, wish, options -> admit.apply(name, options))
        .thenApply(
            found -> {
              boolean taken = kind == Seating.Kind.CREATE && !found.created();
              return new Placement(found.room(), entrant, taken ? Terms.CREATOR : Terms.ANY);
            });
  }

  /** Creates nothing for someone who is not admitted. */
  private CompletableFuture<Rooms.Found> findOrCreate(
      ServedGame game,
      String name,
      Rooms.Wish wish,
      Function<byte[], CompletableFuture<Void>> admit) {
    if (Hooks.admitsEveryone(services)) {
      return rooms.findOrCreate(game, name, wish);
    }
    return rooms
        .find(game, name, wish.payer())
        .thenApply(room -> new Rooms.Found(room, false))
        .exceptionallyCompose(
            failure ->
                Dismissal.of(failure).why.reason() == CloseReason.NOT_FOUND
                    ? admit
                        .apply(wish.options())
                        .thenComposeAsync(
                            admitted -> rooms.findOrCreate(game, name, wish),
                            services.threads().control)
                    : CompletableFuture.failedFuture(failure))
        .thenCompose(
            found ->
                found.created()
                    ? CompletableFuture.completedFuture(found)
                    : admit
                        .apply(found.room().driver.spec().options())
                        .thenApply(admitted -> found));
  }

  private String nameFor(ServedGame game, Seating.Kind kind, String asked) {
    if (kind == Seating.Kind.CREATE_PRIVATE) {
      return Names.inviteCode();
    }
    if (rooms.isHere(new RoomName(game.name(), asked))) {
      // A room that format 1 stored may have its name as it was typed.
      return asked;
    }
    return kind == Seating.Kind.CREATE && asked.isEmpty()
        ? Names.forPublicRoom()
        : Names.checkRoom(asked);
  }
}
