package dev.tactus.lobby.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.StoredMatch;
import dev.tactus.room.MatchResult;
import dev.tactus.room.spi.Results;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.EarlierRooms;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.Mail;
import dev.tactus.store.spi.MatchIndex;
import dev.tactus.store.spi.RoomArchive;
import dev.tactus.store.spi.StoreTasks;
import dev.tactus.store.spi.Swap;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the store keeps of users: lists it, and erases it. Its work blocks a thread of its own. */
final class UserRecords {
  /** Begins the key that asks whichever node runs a room to close it. */
  private static final String CLOSING = "closing/";

  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final long RETRY_MILLIS = 50;
  private static final String ERASED =
      "The room was closed, since a player's data is being erased.";

  private final Services services;
  private final Rooms rooms;
  private final RoomArchive archive;
  private final StoreTasks tasks;
  private final MatchIndex matches;
  private final AtomicBoolean looking = new AtomicBoolean();

  UserRecords(Services services, Rooms rooms) {
    this.services = services;
    this.rooms = rooms;
    archive = services.store().archive();
    tasks = services.store().tasks();
    matches = new MatchIndex(archive);
  }

  void start() {
    // If it fails, the first erasure makes up for it.
    var unused =
        CompletableFuture.runAsync(
            new EarlierRooms(services.store())::markEnd, services.threads().eraser);
  }

  CompletableFuture<List<StoredMatch>> matchesOf(String user) {
    return CompletableFuture.supplyAsync(
        () -> matches.playedBy(user).stream().flatMap(it -> listed(it).stream()).toList(),
        services.threads().readers);
  }

  private Optional<StoredMatch> listed(MatchIndex.Span match) {
    MatchResult result = matches.result(match).map(Results::read).orElse(null);
    boolean open = match.room().closedAt() == null && match.endTick() == MatchIndex.Span.LATEST;
    RoomName name = match.room().name();
    return result == null && !open
        ? Optional.empty()
        : Optional.of(
            new StoredMatch(match.id(), name.game(), name.name(), match.beganAt(), result));
  }

  CompletableFuture<Void> erase(Set<String> users) {
    return CompletableFuture.runAsync(
        () -> {
          new EarlierRooms(services.store()).index();
          List<Long> ids =
              users.stream()
                  .flatMap(user -> matches.roomsHolding(user).stream())
                  .distinct()
                  .toList();
          ids.forEach(id -> archive.room(id).ifPresent(this::close));
          ids.forEach(this::remove);
          if (!users.isEmpty()) {
            Pattern mention = mentionOf(users);
            Mail.all(archive).forEach(mail -> clean(mail, users, mention));
            tasks.scrub();
          }
        },
        services.threads().eraser);
  }

  /** Closes those of this node's rooms that another node is erasing. */
  void closeWhatIsAsked() {
    if (looking.compareAndSet(false, true)) {
      var unused =
          CompletableFuture.runAsync(
                  () ->
                      archive
                          .entriesUnder(CLOSING)
                          .flatMap(mark -> archive.room(Long.parseLong(mark.part(1))).stream())
                          .forEach(room -> stop(rooms.get(room.name()), room)),
                  services.threads().readers)
              .whenComplete((nothing, failure) -> looking.set(false));
    }
  }

  /** Ends a match that is under way, so that its result is not lost to the other players. */
  private void close(StoredRoom room) {
    if (room.closedAt() != null) {
      return;
    }
    tasks.swap(List.of(new Swap("", List.of(IndexEntry.mark(CLOSING + room.id(), room.id())))));
    // Another node may have it, and a room that does not load is removed as it is.
    CompletableFuture.completedFuture(room.name())
        .thenComposeAsync(
            name -> rooms.find(services.game(name.game()), name.name()), services.threads().control)
        .thenAccept(running -> stop(running, room))
        .exceptionally(failure -> null)
        .completeOnTimeout(null, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private static void stop(@Nullable RunningRoom running, StoredRoom room) {
    if (running != null && running.roomId() == room.id()) {
      var unused = new Handle(running).close(ERASED);
    }
  }

  private void remove(long roomId) {
    Optional<StoredRoom> room = archive.room(roomId);
    long endNanos = Ticker.nanos() + PATIENCE.toNanos();
    while (!tasks.remove(roomId)) {
      if (Ticker.nanos() > endNanos || rooms.isDraining()) {
        throw new Refusal(
            Refusal.Kind.UNAVAILABLE,
            "Room number " + roomId + " has not closed yet. Erase again.");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MILLIS));
    }
    room.filter(it -> it.closedAt() == null).ifPresent(it -> rooms.forget(it.name()));
  }

  /** A result still reaches its receiver, without the user. A letter cannot be edited. */
  private void clean(Mail mail, Set<String> users, Pattern mention) {
    if (mail.kind() == Mail.Kind.RESULT) {
      MatchResult result = Results.read(mail.body());
      List<MatchResult.Standing> standings =
          result.standings().stream().map(it -> without(users, it)).toList();
      if (!standings.equals(result.standings())) {
        var cleaned =
            new MatchResult(result.id(), result.game(), result.room(), result.ending(), standings);
        tasks.swap(List.of(mail.rewrite(Results.write(cleaned))));
      }
    } else if (mention.matcher(mail.topic() + " " + new String(mail.body(), UTF_8)).find()
        && archive.room(mail.roomId()).isEmpty()) {
      tasks.swap(List.of(mail.discard()));
    }
  }

  private static MatchResult.Standing without(Set<String> users, MatchResult.Standing it) {
    return it.user() == null || !users.contains(it.user())
        ? it
        : new MatchResult.Standing(
            it.player(),
            "",
            null,
            it.bot(),
            it.team(),
            it.left(),
            it.won(),
            it.score(),
            it.place());
  }

  /** Finds an id as a whole word, so that erasing user 7 spares a letter about user 17. */
  private static Pattern mentionOf(Set<String> users) {
    return Pattern.compile(
        users.stream()
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?<!\\p{Alnum})(?:", ")(?!\\p{Alnum})")));
  }
}
