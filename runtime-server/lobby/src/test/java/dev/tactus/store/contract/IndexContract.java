package dev.tactus.store.contract;

import static dev.tactus.store.contract.Owner.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.room.spi.log.Note;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.Mail;
import dev.tactus.store.spi.MatchIndex;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.Rest;
import dev.tactus.store.spi.Swap;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every store does with notes, dormant rooms and rooms that are erased. */
public abstract class IndexContract {
  private static final Retention NONE = new Retention(Duration.ofDays(1), 0);

  protected NodeStore store;

  protected abstract void reopen(Retention retention);

  @Test
  void notesAreStoredWithTheirWritesAndNameEachMatchsTicks() {
    Owner room =
        new Owner(store, "a").noting(new Note.Began("m1", 0), new Note.Seated("m1", "ada"));
    room.snapshot("s0").noting(new Note.Ended("m1", 9, new byte[] {7})).change("c1");
    room.noting(new Note.Began("m2", 20), new Note.Seated("m2", "bo")).snapshot("s2");
    reopen(Retention.ON_DISK);

    var matches = new MatchIndex(store.archive());
    MatchIndex.Span first = matches.find("m1").orElseThrow();
    assertThat(List.of(first.firstTick(), first.endTick())).containsExactly(0, 20);
    assertThat(matches.result(first).orElseThrow()).containsExactly(7);
    assertThat(matches.in(first.room()))
        .extracting(MatchIndex.Span::id)
        .containsExactly("m1", "m2");
    assertThat(matches.playedBy("bo"))
        .extracting(MatchIndex.Span::endTick)
        .containsExactly(MatchIndex.Span.LATEST);
    assertThat(matches.roomsHolding("ada")).containsExactly(room.id());
    assertThat(matches.find("m")).isEmpty();
    assertThat(Mail.all(store.archive())).as("nobody asked for mail").isEmpty();
  }

  @Test
  void mailOutlivesItsRoomWhileItsMatchesGoWithIt() {
    Owner room =
        new Owner(store, "a")
            .keepingMail()
            .noting(new Note.Began("m", 0), new Note.Seated("m", "ada"))
            .snapshot("s");
    room.noting(new Note.Ended("m", 1, new byte[] {7}), new Note.Letter("l", "prize", "gold"))
        .change("c")
        .closeRoom();
    reopen(NONE);
    await().until(() -> store.history().join().isEmpty());

    assertThat(keys()).hasSize(4).allMatch(key -> key.matches("(mail|due)/.*"));
    Mail letter = due(Mail.Kind.LETTER).get(0).read(store.archive()).orElseThrow();
    assertThat(letter.room()).isEqualTo(new RoomName("game", "a"));
    assertThat(letter.topic() + " " + new String(letter.body(), UTF_8)).isEqualTo("prize gold");
    store
        .tasks()
        .swap(
            List.of(due(Mail.Kind.LETTER).get(0).finish(), due(Mail.Kind.RESULT).get(0).finish()));
    assertThat(keys()).isEmpty();
  }

  @Test
  void onlyOneOfTwoWhoTakeTheSameTurnGetsIt() {
    new Owner(store, "a").keepingMail().noting(new Note.Letter("l", "", "")).snapshot("s").stored();
    Mail.Turn turn = due(Mail.Kind.LETTER).get(0);
    long later = turn.dueMillis() + 3_600_000;

    List<Swap> both = List.of(turn.moveTo(turn.at(later, 1)), turn.moveTo(turn.at(later, 2)));

    assertThat(store.tasks().swap(both)).containsExactly(true, false);
    assertThat(due(Mail.Kind.LETTER)).isEmpty();
    assertThat(Mail.Turn.due(store.archive(), Mail.Kind.LETTER, "game", later, 9))
        .containsExactly(turn.at(later, 1));
  }

  @Test
  void aRoomOfEndlessRematchesForgetsItsOldestButNotWhoPlayedThem() {
    Owner room =
        new Owner(store, "a")
            .noting(new Note.Began("m", 0), new Note.Seated("m", "ada"))
            .snapshot("s");
    IntStream.rangeClosed(1, 1000)
        .forEach(at -> room.noting(new Note.Began("m" + at, at)).change("c"));
    room.stored();

    var matches = new MatchIndex(store.archive());
    assertThat(matches.in(store.archive().room(room.id()).orElseThrow())).hasSize(1000);
    assertThat(matches.playedBy("ada")).isEmpty();
    assertThat(matches.roomsHolding("ada")).containsExactly(room.id());
  }

  @Test
  void aDormantRoomIsNotListedAndComesDueByItsDeadline() {
    new Owner(store, "late").snapshot("s").rest(10, 300);
    new Owner(store, "early").snapshot("s").stored().rest(10, 200);
    new Owner(store, "awake").snapshot("s").release();
    reopen(NONE);

    assertThat(awake()).containsExactly("awake");
    assertThat(dueRooms(199, 0)).isEmpty();
    assertThat(dueRooms(300, 0)).containsExactly("early", "late");
    assertThat(dueRooms(300, 1)).containsExactly("late");
  }

  @Test
  void aRoomIsDormantUntilItsNextWriteOrItsEnd() {
    new Owner(store, "a").snapshot("s").rest(10, 200);
    new Owner(store, "b").snapshot("s").rest(10, 200);
    new Owner(store, "a").release();
    var woken = new Owner(store, "a");
    assertThat(((Claim.Granted) woken.claim).rest()).isEqualTo(new Rest(10, 200));

    woken.snapshot("s").stored().release();
    new Owner(store, "b").closeRoom();

    assertThat(dueRooms(999, 0)).isEmpty();
    assertThat(awake()).containsExactly("a");
    assertThat(((Claim.Granted) new Owner(store, "a").claim).rest()).isNull();
  }

  @Test
  void aRoomIsRemovedWholeUnlessANodeHasIt() {
    Owner held = new Owner(store, "held").snapshot("s").stored();
    Owner closed =
        new Owner(store, "a")
            .noting(new Note.Began("m", 0))
            .snapshot("s")
            .snapshot("s")
            .closeRoom();
    Owner dormant =
        new Owner(store, "b")
            .noting(new Note.Seated("n", "ada"))
            .snapshot("s")
            .snapshot("s")
            .rest(1, 2);
    Owner successor = new Owner(store, "a").snapshot("s").release();

    assertThat(
            Stream.of(held, closed, dormant, dormant).map(room -> store.tasks().remove(room.id())))
        .containsExactly(false, true, true, true);
    store.tasks().scrub();

    assertThat(store.history().join())
        .extracting(StoredRoom::id)
        .containsExactly(held.id(), successor.id());
    assertThat(store.archive().log(dormant.id())).isEmpty();
    assertThat(keys()).isEmpty();
    assertThat(dueRooms(999, 0)).isEmpty();
    assertThat(new Owner(store, "b", false).claim).isEqualTo(new Claim.Absent());
    assertThat(new Owner(store, "a", false).id()).isEqualTo(successor.id());
    held.change("c").stored();
  }

  private List<String> keys() {
    return store.archive().entriesUnder("").map(IndexEntry::key).toList();
  }

  private List<Mail.Turn> due(Mail.Kind kind) {
    return Mail.Turn.due(store.archive(), kind, "game", System.currentTimeMillis(), 9);
  }

  private List<String> awake() {
    return store.list().join().stream().map(room -> room.name().name()).toList();
  }

  private List<String> dueRooms(long nowMillis, int skip) {
    return store.tasks().dueRooms(nowMillis, skip, 9).stream().map(RoomName::name).toList();
  }
}
