package dev.tactus.client.spi;

import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.DatagramCopies;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import java.util.List;
import java.util.function.DoubleSupplier;

/** A shell's uplink, with the decision when to open a shortcut of datagrams beside it. */
final class ShortcutUplink implements Uplink {
  /** A stream hides its losses, except that each holds it up for longer than this. */
  private static final double STALL_MILLIS = 40;

  private static final int STALLS_OF_A_LOSSY_LINK = 3;
  private static final double STALLS_WITHIN_MILLIS = 20_000;

  /** Longer than between the pings of a resting room, or a handshake that loses packets. */
  private static final double SILENCE_MILLIS = 7_000;

  /** Stalls have other causes too, so a new shortcut must soon show a loss, and then go on to. */
  private static final double TRIAL_MILLIS = 5_000;

  /**
   * What each loss adds to a shortcut's life. A rare one, as from a server's pause, soon expires.
   */
  private static final double MILLIS_PER_LOSS = 3_000;

  private static final double LOSS_MEMORY_MILLIS = 30_000;
  private static final double FIRST_PAUSE_MILLIS = 5_000;
  private static final double MAX_PAUSE_MILLIS = 600_000;

  DatagramUse use = DatagramUse.NEVER;

  private final Uplink shell;
  private final DoubleSupplier clockMillis;
  private DatagramCopies copies = DatagramCopies.atClient();
  private boolean inRoom;
  private boolean asked;
  private boolean active;
  private double heardMillis;
  private double activeSinceMillis;
  private double lossyUntilMillis;
  private double nextAskMillis;
  private double pauseMillis = FIRST_PAUSE_MILLIS;

  private int stalls;
  private double firstStallMillis;
  private double lastFrameMillis;
  private double lastFrameRoomMillis;

  ShortcutUplink(Uplink shell, DoubleSupplier clockMillis) {
    this.shell = shell;
    this.clockMillis = clockMillis;
  }

  @Override
  public void connect(String address) {
    copies = DatagramCopies.atClient();
    shell.connect(address);
  }

  @Override
  public void send(byte[] message) {
    shell.send(message);
    double nowMillis = clockMillis.getAsDouble();
    copies.sent(message, nowMillis);
    sendDueDatagram(nowMillis);
  }

  @Override
  public void disconnect() {
    inRoom = false;
    closeShortcut();
    shell.disconnect();
  }

  /** Returns whether datagrams have come, and still do. */
  boolean isActive() {
    return active;
  }

  /** Returns by how much earlier an input should leave, so that its repeats make its tick too. */
  double marginMillis(double nowMillis) {
    return active && nowMillis < lossyUntilMillis ? copies.quickRepeatsMillis() : 0;
  }

  void welcomed() {
    inRoom = true;
  }

  void offered(DatagramOffer offer, double nowMillis) {
    if (asked) {
      shell.openDatagrams(offer);
      copies.open(nowMillis);
    }
  }

  /** Notes a message from the stream, and returns false if a datagram has brought it already. */
  boolean streamed() {
    return copies.streamed();
  }

  /** Returns the new messages in a datagram. */
  List<byte[]> receive(byte[] datagram, double nowMillis) {
    if (!asked) {
      return List.of();
    }
    activeSinceMillis = active ? activeSinceMillis : nowMillis;
    active = true;
    heardMillis = nowMillis;
    double earlierLossMillis = copies.lossMillis();
    List<byte[]> messages = copies.receive(datagram, nowMillis);
    if (copies.lossMillis() > earlierLossMillis) {
      lossyUntilMillis =
          Math.min(
              nowMillis + LOSS_MEMORY_MILLIS,
              Math.max(nowMillis, lossyUntilMillis) + MILLIS_PER_LOSS);
    }
    return messages;
  }

  /** Notes that the frame for {@code roomMillis} has come. */
  void frameCame(double roomMillis, double nowMillis) {
    double apartMillis = roomMillis - lastFrameRoomMillis;
    // The two clocks may part by a hundredth, which counts after a long sleep.
    cameLate(nowMillis - lastFrameMillis - 1.01 * apartMillis, nowMillis);
    lastFrameMillis = nowMillis;
    lastFrameRoomMillis = roomMillis;
  }

  /** Notes that a frame or an input came this much later than it should have. */
  void cameLate(double lateMillis, double nowMillis) {
    if (lateMillis > STALL_MILLIS && !asked) {
      if (nowMillis > firstStallMillis + STALLS_WITHIN_MILLIS) {
        firstStallMillis = nowMillis;
        stalls = 0;
      }
      stalls++;
    }
  }

  double deadlineMillis() {
    if (asked) {
      return Math.min(copies.deadlineMillis(), endMillis());
    }
    boolean wanted =
        use == DatagramUse.ALWAYS
            || (use == DatagramUse.WHEN_LOSSY && stalls >= STALLS_OF_A_LOSSY_LINK);
    return wanted && inRoom ? nextAskMillis : DatagramCopies.NEVER;
  }

  /** Returns when the shortcut will have proved dead or needless. */
  private double endMillis() {
    double needlessMillis =
        active && use != DatagramUse.ALWAYS
            ? Math.max(activeSinceMillis + TRIAL_MILLIS, lossyUntilMillis)
            : DatagramCopies.NEVER;
    return Math.min(heardMillis + SILENCE_MILLIS, needlessMillis);
  }

  void advance(double nowMillis) {
    if (nowMillis < deadlineMillis()) {
      return;
    }
    if (!asked) {
      asked = true;
      heardMillis = nowMillis;
      send(new ClientMessage.AskForDatagrams().toBytes());
    } else if (nowMillis < endMillis()) {
      sendDueDatagram(nowMillis);
    } else {
      boolean helped = active && copies.lossMillis() >= activeSinceMillis;
      pauseMillis = helped ? FIRST_PAUSE_MILLIS : Math.min(MAX_PAUSE_MILLIS, 2 * pauseMillis);
      nextAskMillis = nowMillis + pauseMillis;
      stalls = 0;
      closeShortcut();
    }
  }

  private void sendDueDatagram(double nowMillis) {
    byte[] datagram = copies.poll(nowMillis);
    if (datagram != null) {
      shell.sendDatagram(datagram);
    }
  }

  private void closeShortcut() {
    if (asked) {
      asked = false;
      active = false;
      copies.close();
      shell.closeDatagrams();
    }
  }
}
