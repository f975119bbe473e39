package dev.tactus.examples.whist.rules;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import dev.tactus.examples.whist.rules.Table.Chair;
import dev.tactus.examples.whist.rules.Table.LaidCard;
import dev.tactus.examples.whist.rules.Table.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns, tricks and scores. A trick is worth one point, and a bid that is met ten more. */
final class WhistEngine implements Engine<Table, Bid> {
  private static final int MAX_CARDS = 12;
  private static final int BONUS = 10;

  @Override
  public void setUp(Table table, Setup setup) {
    table.cards = setup.options(Whist.Options.class).cards();
    require(table.cards >= 1 && table.cards <= MAX_CARDS, "A hand has 1 to 12 cards.");
  }

  @Override
  public void validate(Table table, Event<Bid> event) {
    int tricks = event.input().tricks();
    require(table.awaits(event.sender(), Stage.BIDDING), "It is not your turn to bid.");
    require(tricks >= 0 && tricks <= table.cards, "There are not so many tricks.");
  }

  @Override
  public void handle(Table table, Event<Bid> event) {
    table.chairs.get(table.turn).bid = event.input().tricks();
    passTurn(table);
    if (table.chairs.get(table.turn).bid != null) {
      table.stage = Stage.PLAYING;
    }
  }

  @Override
  public void handleServerEvent(Table table, ServerEvent event) {
    if (event instanceof RoomEvent.Started) {
      for (Player player : table.players()) {
        table.chairs.add(new Chair(player.id(), player.name()));
      }
    } else if (event instanceof RoomEvent.Left && table.phase() == Phase.RUNNING) {
      finish(table);
    } else if (event instanceof Dealing.Dealt dealt) {
      beginDeal(table, dealt.trumps());
    } else if (event instanceof Dealing.Laid laid) {
      lay(table, laid.card());
    }
  }

  @Override
  public void update(Table table) {
    if (table.stage != Stage.GATHERING) {
      table.sleep();
    } else if (table.tick() < table.gatherTick) {
      table.sleepUntil(table.gatherTick);
    } else {
      gather(table);
    }
  }

  private static void beginDeal(Table table, Card.Suit trumps) {
    table.trumps = trumps;
    table.stage = Stage.BIDDING;
    table.turn = table.cards % table.chairs.size();
    for (Chair chair : table.chairs) {
      chair.bid = null;
      chair.tricks = 0;
    }
    table.emit(new Cue.Shuffled());
  }

  private static void lay(Table table, Card card) {
    table.trick.add(new LaidCard(table.turn, card));
    table.emit(new Cue.CardLaid());
    passTurn(table);
    if (table.trick.size() == table.chairs.size()) {
      LaidCard best = table.trick.get(0);
      for (LaidCard laid : table.trick) {
        best = laid.card().beats(best.card(), table.trumps) ? laid : best;
      }
      table.turn = best.chair();
      table.stage = Stage.GATHERING;
      table.gatherTick = table.tick() + Whist.TICKS_PER_SECOND;
    }
  }

  private static void gather(Table table) {
    Chair taker = table.chairs.get(table.turn);
    taker.tricks++;
    table.trick.clear();
    table.stage = Stage.PLAYING;
    table.emit(new Cue.TrickTaken(taker.player));
    int taken = 0;
    for (Chair chair : table.chairs) {
      taken += chair.tricks;
    }
    if (taken == table.cards) {
      endDeal(table);
    }
  }

  private static void endDeal(Table table) {
    for (Chair chair : table.chairs) {
      chair.score += chair.tricks + (Objects.equals(chair.bid, chair.tricks) ? BONUS : 0);
    }
    table.stage = Stage.DEALING;
    if (--table.cards == 0) {
      finish(table);
    }
  }

  /** Whoever has left cannot win. */
  private static void finish(Table table) {
    int best = 0;
    for (Player player : table.players()) {
      best = Math.max(best, table.scoreOf(player.id()));
    }
    List<PlayerId> winners = new ArrayList<>();
    for (Player player : table.players()) {
      if (table.scoreOf(player.id()) == best) {
        winners.add(player.id());
      }
    }
    table.finish(new Result(winners));
  }

  private static void passTurn(Table table) {
    table.turn = (table.turn + 1) % table.chairs.size();
  }
}
