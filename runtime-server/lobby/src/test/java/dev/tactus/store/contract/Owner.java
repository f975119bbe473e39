package dev.tactus.store.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.RoomWrite.Kind;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.Mail;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.Rest;
import dev.tactus.store.spi.StoredLog;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Stands in for a room: it claims a name and writes words, each a tick later than the last. */
public final class Owner implements Lease.Listener {
  public static final String ADDRESS = "http://one.test";

  public final Claim claim;
  private volatile RoomWrite stored;
  private volatile boolean lost;
  private volatile boolean askedForSnapshot;
  private RoomWrite last;
  private long nextSequence;
  private int horizon;
  private List<Note> notes = List.of();

  public Owner(RoomStore store, String name) {
    this(store, name, true);
  }

  public Owner(RoomStore store, String name, boolean create) {
    claim = NodeStore.of(store).claim(new RoomName("game", name), create, ADDRESS, this).join();
    if (claim instanceof Claim.Granted granted) {
      nextSequence = granted.log().nextSequence();
      horizon = granted.log().horizon();
    }
  }

  public static ConditionFactory await() {
    return Awaitility.await().atMost(Duration.ofSeconds(60)).pollInterval(Duration.ofMillis(2));
  }

  public static List<String> words(StoredLog log) {
    return log.writes().stream().map(write -> new String(write.bytes(), UTF_8)).toList();
  }

  public Lease lease() {
    return ((Claim.Granted) claim).lease();
  }

  public long id() {
    return lease().roomId();
  }

  public StoredLog found() {
    return ((Claim.Granted) claim).log();
  }

  /** Gives the next write these notes. */
  public Owner noting(Note... next) {
    notes = List.of(next);
    return this;
  }

  public Owner keepingMail() {
    lease().keepMail(Set.of(Mail.Kind.values()));
    return this;
  }

  public Owner rest(long sinceMillis, long untilMillis) {
    lease().rest(new Rest(sinceMillis, untilMillis)).join();
    return this;
  }

  public Owner snapshot(String word) {
    return write(Kind.SNAPSHOT, nextSequence++, word.getBytes(UTF_8));
  }

  public Owner change(String word) {
    return write(Kind.CHANGES, nextSequence++, word.getBytes(UTF_8));
  }

  public Owner horizon() {
    return write(Kind.HORIZON, nextSequence - 1, new byte[0]);
  }

  public Owner stored() {
    await().until(() -> hasStoredAll() || lost);
    assertThat(lost).as("the lease is lost").isFalse();
    return this;
  }

  public Owner release() {
    lease().release().join();
    return this;
  }

  public Owner closeRoom() {
    lease().closeRoom().join();
    return this;
  }

  public boolean hasStoredAll() {
    return last.equals(stored);
  }

  public boolean isLost() {
    return lost;
  }

  @Override
  public void stored(RoomWrite write) {
    stored = write;
  }

  public Owner chargedTo(String address) {
    lease().chargeTo(address);
    return this;
  }

  public Owner awaitSnapshotRequest() {
    await().until(() -> askedForSnapshot || lost);
    assertThat(lost).as("the lease is lost").isFalse();
    askedForSnapshot = false;
    return this;
  }

  @Override
  public void needsSnapshot() {
    askedForSnapshot = true;
  }

  @Override
  public void lost() {
    lost = true;
  }

  private Owner write(Kind kind, long sequence, byte[] bytes) {
    last = new RoomWrite(kind, sequence, ++horizon, bytes, notes);
    notes = List.of();
    lease().append(last);
    return this;
  }
}
