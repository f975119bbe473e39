package dev.tactus.lan;

import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.lan.internal.Discovery;
import dev.tactus.lan.internal.Member;
import dev.tactus.lan.internal.OwnAddress;
import dev.tactus.room.HostedGame;
import java.net.InetAddress;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * This desktop on its local network. Everyone on that network can see and join its games. Each
 * method blocks for a moment, so call none on a thread that draws.
 */
public final class Lan implements AutoCloseable {
  private final InetAddress address;
  private final Discovery discovery;
  private final Set<Member<?, ?>> members = ConcurrentHashMap.newKeySet();

  private Lan(InetAddress address) {
    this.address = address;
    discovery = new Discovery(address);
  }

  /**
   * Opens the private IPv4 network that this machine is on.
   *
   * @throws IllegalStateException if there is none, or no telling which of several is meant
   */
  public static Lan open() {
    return open(OwnAddress.find());
  }

  /** Opens the network on which this machine has {@code address}. */
  public static Lan open(InetAddress address) {
    return new Lan(address);
  }

  /** Lists who is hosting {@code game} now. A new game takes a few seconds to appear. */
  public List<LanGame> games(Game<?, ?> game) {
    return discovery.games(game);
  }

  /**
   * Starts a game that others can find, and takes the first seat.
   *
   * @param title up to 64 characters
   * @param options the player's name and the room's options; the seating is ignored
   */
  public <S extends GameState, I> LanSession<S, I> host(
      HostedGame<S, I> game, String title, JoinOptions options) {
    return announce(Member.host(address, game, title, options));
  }

  /**
   * Joins a game from {@link #games}. It takes the referee and the bots too, in case this desktop
   * becomes the host.
   *
   * @throws dev.tactus.jvm.JoinFailure if the host refuses or has gone
   */
  public <S extends GameState, I> LanSession<S, I> join(
      HostedGame<S, I> game, LanGame found, JoinOptions options) {
    return announce(Member.join(address, game, found.contact(), options));
  }

  /** Leaves every game, and then the network. */
  @Override
  public void close() {
    members.forEach(Member::close);
    discovery.close();
  }

  private <S extends GameState, I> LanSession<S, I> announce(Member<S, I> member) {
    members.add(member);
    member.onClose(() -> members.remove(member));
    member.onClose(discovery.announce(member.contact().getPort()));
    return member;
  }
}
