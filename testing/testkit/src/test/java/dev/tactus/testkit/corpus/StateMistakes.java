package dev.tactus.testkit.corpus;

import static dev.tactus.testkit.corpus.Mistake.inRules;

import dev.tactus.testkit.corpus.Yard.Cell;
import dev.tactus.testkit.corpus.Yard.Crate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;

/** Games whose state is not all that they depend on, or cannot be reproduced. */
final class StateMistakes {
  private static final int[] SQUARE = {1, 1, 1, 1};
  private static final Crate SPARE = new Crate();

  private StateMistakes() {}

  @SuppressWarnings("ReferenceEquality")
  static List<Mistake> all() {
    return List.of(
        inRules(
            "a constant array is put into the state",
            "Yard.shape holds a mutable object from outside the state",
            broken ->
                new Rules()
                    .onHandle((yard, event) -> yard.shape = broken ? SQUARE : SQUARE.clone())),
        inRules(
            "a constant object in the state is changed",
            "Yard.held leads to the static StateMistakes.SPARE, which has changed",
            broken ->
                new Rules()
                    .onSetUp(yard -> yard.held = broken ? SPARE : new Crate())
                    .onUpdate(yard -> Objects.requireNonNull(yard.held).weight++)),
        inRules(
            "a cache is not rebuilt when what it is made of changes",
            "score is \\d+ on the server and \\d+ for a client whose transient fields were emptied",
            broken ->
                new Rules()
                    .onUpdate(
                        yard -> {
                          yard.crates.add(new Crate());
                          if (yard.count == null || !broken) {
                            yard.count = yard.crates.size();
                          }
                          yard.score = yard.count;
                        })),
        inRules(
            "a Map field is given a HashMap",
            "Yard.stock holds HashMap, a map whose order differs",
            broken ->
                new Rules()
                    .onHandle(
                        (yard, event) ->
                            yard.stock = broken ? new HashMap<>() : new LinkedHashMap<>())),
        inRules(
            "a map is in order of access",
            "score is \\d+ on the server and \\d+ for a player who joined|stock is ordered with",
            broken ->
                new Rules()
                    .onSetUp(yard -> yard.stock = new LinkedHashMap<>(16, 0.75f, broken))
                    .onUpdate(yard -> yard.stock.merge(yard.tick() % 3, 1, Integer::sum))),
        inRules(
            "a set is sorted by a comparator that is no constant",
            "Yard.ranks holds a lambda or a comparator",
            broken ->
                new Rules()
                    .onSetUp(
                        yard ->
                            yard.ranks =
                                new TreeSet<>(
                                    broken
                                        ? Comparator.comparing(rank -> -rank)
                                        : Comparator.reverseOrder()))),
        inRules(
            "records are compared with ==",
            "score is 1 on the server and 0 for a player who joined",
            broken ->
                new Rules()
                    .onSetUp(yard -> yard.goal = yard.home = new Cell(7))
                    .onUpdate(
                        yard ->
                            yard.score =
                                (broken ? yard.home == yard.goal : yard.home.equals(yard.goal))
                                    ? 1
                                    : 0)),
        inRules(
            "strings are compared with ==",
            "score is 1 on the server and 0 for a player who joined",
            broken ->
                new Rules()
                    .onSetUp(yard -> yard.label = "open")
                    .onUpdate(
                        yard ->
                            yard.score =
                                (broken ? yard.label == "open" : yard.label.equals("open"))
                                    ? 1
                                    : 0)),
        inRules(
            "players' ids are compared with ==",
            "score is \\d+ on the server and \\d+ for a player who joined",
            broken ->
                new Rules()
                    .onServerEvent(
                        (yard, event) ->
                            yard.players().forEach(player -> yard.wallets.put(player.id(), 0)))
                    .onUpdate(
                        yard ->
                            yard.wallets
                                .keySet()
                                .forEach(
                                    id -> {
                                      if (yard.players().stream()
                                          .anyMatch(
                                              it -> broken ? it.id() == id : it.id().equals(id))) {
                                        yard.score++;
                                      }
                                    }))),
        inRules(
            "the engine counts in a field that setUp resets",
            "score is \\d+ on the server and \\d+ for a player who joined",
            broken -> {
              int[] field = {0};
              return new Rules()
                  .onSetUp(yard -> field[0] = 0)
                  .onUpdate(yard -> yard.score = broken ? ++field[0] : yard.score + 1);
            }),
        inRules(
            "the engine remembers which tick it has run",
            "score is \\d+ on the server and \\d+ for a client that rolled back",
            broken -> {
              int[] recent = {-1, -1};
              return new Rules()
                  .onSetUp(yard -> Arrays.fill(recent, -1))
                  .onUpdate(
                      yard -> {
                        boolean repeated = yard.tick() > 3 && yard.tick() == recent[0];
                        recent[0] = yard.tick();
                        yard.score += broken && repeated ? 0 : 1;
                      });
            }),
        inRules(
            "entities come from a pool that outlives the state",
            "Yard.held holds a mutable object from outside the state",
            broken -> {
              List<Crate> pool = new ArrayList<>(List.of(new Crate()));
              return new Rules()
                  .onHandle((yard, event) -> yard.held = broken ? pool.get(0) : new Crate());
            }));
  }
}
