package dev.tactus.lan.internal;

import java.util.Collection;
import java.util.Optional;

/** What a desktop concludes from the other desktops' answers. */
final class Election {
  private Election() {}

  static Optional<Status> hostAmong(Collection<Status> answers) {
    return answers.stream().filter(it -> it.role() == Role.HOST).max(Status.AUTHORITY);
  }

  /** The longest-seated candidate takes over, once nobody within reach hears from the host. */
  static boolean isWonBy(Status own, Collection<Status> answers) {
    return own.role() == Role.CANDIDATE && answers.stream().noneMatch(it -> blocks(it, own));
  }

  private static boolean blocks(Status other, Status own) {
    return switch (other.role()) {
      case HOST, HANDING_OVER, FOLLOWER -> true;
      case CANDIDATE -> other.self().player() < own.self().player();
      case BYSTANDER -> false;
    };
  }
}
