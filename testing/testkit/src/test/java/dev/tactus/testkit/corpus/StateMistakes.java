package dev.tactus.testkit.corpus;

import static dev.tactus.testkit.corpus.Mistake.inRules;

import dev.tactus.engine.RoomEvent;
import dev.tactus.testkit.corpus.Yard.Cell;
import dev.tactus.testkit.corpus.Yard.Crate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;

/** Games whose state is not all that they depend on, or cannot be reproduced. */
final class StateMistakes {
  private static final int[] SQUARE = {1, 1, 1, 1};

  private StateMistakes() {}

  @SuppressWarnings("ReferenceEquality")
  static List<Mistake> all() {
    return List.of(
        inRules(
            "an entity is in a list and in a field",
            "Yard.crates holds the same mutable object as Yard.held",
            broken ->
                new Rules()
                    .onHandle(
                        (yard, event) -> {
                          yard.held = new Crate();
                          yard.crates.add(broken ? yard.held : new Crate());
                        })),
        inRules(
            "nCopies repeats one entity",
            "Yard.crates holds the same mutable object as another Yard.crates",
            broken ->
                new Rules()
                    .onSetUp(
                        yard ->
                            yard.crates.addAll(
                                broken
                                    ? Collections.nCopies(2, new Crate())
                                    : List.of(new Crate(), new Crate())))),
        inRules(
            "the rows of a grid are one array",
            "Yard.rows holds the same mutable object",
            broken ->
                new Rules()
                    .onSetUp(
                        yard -> {
                          int[] row = new int[3];
                          Arrays.setAll(yard.rows, at -> broken ? row : row.clone());
                        })),
        inRules(
            "a constant array is put into the state",
            "Yard.shape holds a mutable object from outside the state",
            broken ->
                new Rules()
                    .onHandle((yard, event) -> yard.shape = broken ? SQUARE : SQUARE.clone())),
        inRules(
            "a Map field is given a HashMap",
            "Yard.stock holds a map whose order differs",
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
            "a set is sorted by a comparator",
            "Yard.ranks is sorted by a comparator",
            broken ->
                new Rules()
                    .onSetUp(
                        yard ->
                            yard.ranks =
                                broken
                                    ? new TreeSet<>(Comparator.reverseOrder())
                                    : new TreeSet<>())),
        inRules(
            "a field is null when its player has left",
            "Yard.label holds null",
            broken ->
                new Rules()
                    .onServerEvent(
                        (yard, event) -> {
                          if (event instanceof RoomEvent.Left) {
                            yard.label = broken ? null : "";
                          }
                        })),
        inRules(
            "an entity is an anonymous subclass",
            "Yard.held holds a subclass",
            broken ->
                new Rules()
                    .onHandle((yard, event) -> yard.held = broken ? new Crate() {} : new Crate())),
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
