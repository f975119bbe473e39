package dev.tactus.testkit;

import dev.tactus.check.Problem;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A mistake in a game, found by playing a match. */
final class Fault extends AssertionError {
  /** The kinds of mistake, each with its advice. Shrinking keeps the kind. */
  enum Kind {
    THROWS(
        "A client can send any input, and players come and go at any time: refuse in validate what"
            + " the rules cannot handle."),
    SERVER_CODE_THROWS(
        "Players come and go at any time, and a client can send any request, even before the"
            + " referee's first onTick. A referee refuses with InvalidEvent; a bot must not throw."),
    UNSUPPORTED(""),
    VALIDATE(
        "Only the server and the sender run validate, so it must change nothing, draw no random"
            + " number and emit nothing. Move that to handle."),
    MESSAGE("A record's constructor and accessors must leave a value that they made as it is."),
    STATIC(
        "Every room and every predicted state would change the same object. Give each state a copy"
            + " of its own."),
    TWIN(
        "The rules depend on something besides the state and the events, such as a static, a field"
            + " of the engine, a clock, another random source or a hash order."),
    EFFECT(
        "A predicted effect would be shown twice. Make it a record or an enum that holds only plain"
            + " values: no array, and no object of the state."),
    SNAPSHOT(
        "The rules depend on something that a snapshot does not hold, such as a static that other"
            + " code wrote, the order in which classes load, work in an assert, a field of the"
            + " engine or an object's identity (==)."),
    ROLLBACK(
        "Ticks that a client predicted and took back left a trace outside the state, such as in a"
            + " static, in a field of the engine or in an input. Or the rules depend on the order in"
            + " which classes load."),
    BROWSER(
        "The rules pass Determinism.checkRules. Look for one of the mistakes that it cannot see,"
            + " which docs/rules.md lists. If there is none, the fault is Tactus's: please report it."),
    READER("Only the rules may change a state or draw from its generator.");

    final String advice;

    Kind(String advice) {
      this.advice = advice;
    }
  }

  final Kind kind;

  Fault(Kind kind, int tick, String finding, Match<?> match, @Nullable Throwable cause) {
    super(
        "At tick " + tick + ", " + finding + ("\n" + kind.advice).stripTrailing() + "\n" + match,
        cause);
    this.kind = kind;
  }

  /** Returns it with what the check of the rules found, if anything, in place of its advice. */
  AssertionError given(List<Problem> problems) {
    String refusals =
        problems.stream()
            .map(Problem::toString)
            .collect(Collectors.joining("\n", "The check refuses these, which may be why:\n", ""));
    return problems.isEmpty()
        ? this
        : new AssertionError(String.valueOf(getMessage()).replace(kind.advice, refusals));
  }
}
