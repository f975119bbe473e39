package dev.tactus.testkit.corpus;

import static dev.tactus.engine.InvalidEvent.require;
import static dev.tactus.testkit.corpus.Mistake.inMatches;
import static dev.tactus.testkit.corpus.Mistake.inRules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.RoomEvent;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.corpus.Yard.Crate;
import dev.tactus.testkit.corpus.Yard.Push;
import dev.tactus.testkit.corpus.Yard.Route;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Games in which some code does what its role does not allow. */
final class ConductMistakes {
  private ConductMistakes() {}

  static List<Mistake> all() {
    return List.of(
        inRules(
            "validate pays for the move",
            "validate changed score from 0 to -1",
            broken ->
                new Rules()
                    .onValidate(
                        (yard, event) ->
                            require((broken ? --yard.score : yard.score - 1) < 0, "No."))),
        inRules(
            "validate rolls a die",
            "validate changed tactus.random",
            broken ->
                new Rules()
                    .onValidate(
                        (yard, event) ->
                            require(!broken || yard.random().nextInt(6) > 0, "Missed."))),
        inRules(
            "validate counts the refusals",
            "validate changed wallets\\[\\d+] from absent to 1",
            broken ->
                new Rules()
                    .onValidate(
                        (yard, event) -> {
                          if (broken && event.input().force() < 0) {
                            yard.wallets.merge(event.sender(), 1, Integer::sum);
                          }
                          require(event.input().force() >= 0, "Pushes only.");
                        })),
        inRules(
            "validate emits an effect",
            "validate emitted Thud",
            broken ->
                broken
                    ? new Rules().onValidate((yard, event) -> yard.emit(new Yard.Thud(1)))
                    : new Rules().onHandle((yard, event) -> yard.emit(new Yard.Thud(1)))),
        inRules(
            "validate leaves its result for handle in a field",
            "score is -?\\d+ on the server and -?\\d+ in a second run",
            broken -> {
              int[] price = {0};
              return new Rules()
                  .onValidate((yard, event) -> price[0] = event.input().force())
                  .onHandle(
                      (yard, event) -> yard.score = broken ? price[0] : event.input().force());
            }),
        inMatches(
            "validate sorts the input's array",
            "validate changed the input of player",
            broken ->
                Matches.of(
                    Game.builder("yard", YardCodec.INSTANCE, Yard_RouteCodec.INSTANCE)
                        .engine(
                            new Engine<>() {
                              @Override
                              public void validate(Yard yard, Event<Route> event) {
                                Arrays.sort(
                                    broken ? event.input().steps() : event.input().steps().clone());
                              }
                            })
                        .build())),
        inMatches(
            "an input's constructor changes it again on arrival",
            "sends Halved\\[force=-?\\d+]\" arrives as",
            broken ->
                broken
                    ? Matches.of(
                        Game.builder("yard", YardCodec.INSTANCE, Yard_HalvedCodec.INSTANCE)
                            .engine(new Engine<>() {})
                            .build())
                    : Matches.of(
                        new Rules()
                            .onHandle((yard, event) -> yard.score = event.input().force() / 2)
                            .game())),
        inRules(
            "an index in an input is bounded on one side only",
            "ConductMistakes.java:\\d+\\) threw java.lang.ArrayIndexOutOfBounds",
            broken ->
                new Rules()
                    .onValidate(
                        (yard, event) ->
                            require(
                                event.input().force() < 2 && (broken || event.input().force() >= 0),
                                "No such row."))
                    .onHandle((yard, event) -> yard.rows[event.input().force()] = new int[1])),
        inRules(
            "update expects a player who has left",
            "ConductMistakes.java:\\d+\\) threw java.lang.NullPointerException",
            broken ->
                new Rules()
                    .onServerEvent(
                        (yard, event) -> {
                          if (event instanceof RoomEvent.Joined joined) {
                            yard.wallets.put(joined.player(), 0);
                          } else if (event instanceof RoomEvent.Left left && !broken) {
                            yard.wallets.remove(left.player());
                          }
                        })
                    .onUpdate(
                        yard ->
                            yard.wallets
                                .keySet()
                                .forEach(id -> yard.label = yard.player(id).name()))),
        inRules(
            "an effect holds an object of the state",
            "the server emitted \\[Crash",
            broken ->
                new Rules()
                    .onHandle(
                        (yard, event) -> {
                          yard.held = new Crate();
                          yard.emit(
                              broken ? new Yard.Crash(yard.held) : new Yard.Thud(yard.held.weight));
                        })),
        new Mistake(
            "the renderer sorts the state's list",
            "the view changed crates\\[\\d+].weight",
            broken ->
                Determinism.checkView(
                    Matches.of(stacking()).count(3).ticks(40),
                    yard -> {
                      List<Crate> crates =
                          broken ? yard.crates : Arrays.asList(yard.crates.toArray(new Crate[0]));
                      crates.sort(Comparator.comparingInt(crate -> crate.weight));
                    })),
        inMatches(
            "a bot draws from the state's generator",
            "a bot changed tactus.random",
            broken ->
                Matches.of(stacking())
                    .playedBy(
                        () ->
                            (yard, me, controls) ->
                                controls.send(
                                    new Push(
                                        (broken ? yard.random() : controls.random()).nextInt(9))))),
        inMatches(
            "the referee changes the state itself",
            "the referee changed score from 0 to 1",
            broken ->
                Matches.of(
                    HostedGame.of(stacking())
                        .withReferee(
                            YardCodec.INSTANCE,
                            new Referee<>() {
                              @Override
                              public void onTick(RefereeContext<Yard, Yard> room) {
                                if (broken) {
                                  room.state().score++;
                                } else {
                                  room.issue(new Yard.Gust(1));
                                }
                              }
                            }))));
  }

  private static Game<Yard, Push> stacking() {
    return new Rules()
        .onHandle(
            (yard, event) -> {
              var crate = new Crate();
              crate.weight = event.input().force();
              yard.crates.add(crate);
            })
        .game();
  }
}
