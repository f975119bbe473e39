package dev.tactus.examples.legions.rules;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of legions. */
final class LegionsEngine implements Engine<Campaign, March> {
  private static final int COHORT_SPACING = 8;

  @Override
  public void setUp(Campaign campaign, Setup setup) {
    campaign.pointsToWin = setup.options(Legions.Options.class).pointsToWin();
    require(campaign.pointsToWin >= 1, "A match needs at least 1 point to win.");
    Province.MAP.forts().forEach(spot -> campaign.forts.add(new Fort(spot)));
    campaign.armies.add(raiseArmy(0));
    campaign.armies.add(raiseArmy(1));
  }

  private static Army raiseArmy(int side) {
    var army = new Army(side);
    Spot camp = Province.MAP.camp(side);
    int forward = side == 0 ? COHORT_SPACING : -COHORT_SPACING;
    for (int index = 0; index < Army.COHORTS; index++) {
      int x = camp.x() + (index < Army.COHORTS / 2 ? forward : -forward);
      int y = camp.y() + (index % (Army.COHORTS / 2) - 2) * forward;
      Troop troop = Troop.ALL.get(index % Troop.ALL.size());
      army.cohorts.add(new Cohort(army, troop, Province.MAP.openNear(x, y)));
    }
    return army;
  }

  @Override
  public void handleServerEvent(Campaign campaign, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      Army west = campaign.armies.get(0);
      (west.general == null ? west : campaign.armies.get(1)).general = joined.player();
    } else if (event instanceof RoomEvent.Left left) {
      Objects.requireNonNull(campaign.armyOf(left.player())).general = null;
      if (campaign.phase() == Phase.RUNNING) {
        campaign.finish(Result.win(campaign.players().get(0).id()));
      }
    }
  }

  @Override
  public void validate(Campaign campaign, Event<March> event) {
    March march = event.input();
    require(isWithin(march.x(), Province.SIZE), "That is off the map.");
    require(isWithin(march.y(), Province.SIZE), "That is off the map.");
    require(isWithin(march.cohorts().size() - 1, Army.COHORTS), "Choose 1 to 10 cohorts.");
    for (int index : march.cohorts()) {
      require(isWithin(index, Army.COHORTS), "You have no such cohort.");
    }
  }

  private static boolean isWithin(int value, int bound) {
    return value >= 0 && value < bound;
  }

  /** Cohorts that march together halt side by side, in rows of three. */
  @Override
  public void handle(Campaign campaign, Event<March> event) {
    Army army = Objects.requireNonNull(campaign.armyOf(event.sender()));
    March march = event.input();
    int[] offsets = {0, COHORT_SPACING, -COHORT_SPACING, 2 * COHORT_SPACING};
    for (int at = 0; at < march.cohorts().size(); at++) {
      Spot goal = Province.MAP.openNear(march.x() + offsets[at / 3], march.y() + offsets[at % 3]);
      army.cohorts.get(march.cohorts().get(at)).marchTo(goal);
    }
  }

  @Override
  public void update(Campaign campaign) {
    campaign.ticksPlayed++;
    showOneTheWay(campaign);
    Crowd crowd = campaign.crowd();
    for (int turn = 0; turn < 2; turn++) {
      // The armies take turns to strike first.
      for (Cohort cohort : campaign.armies.get((campaign.ticksPlayed + turn) % 2).cohorts) {
        cohort.update();
        for (int place = 0; place < cohort.soldiers.size(); place++) {
          cohort.soldiers.get(place).update(place, crowd, campaign.ticksPlayed);
        }
      }
    }
    buryFallen(campaign);
    if (campaign.ticksPlayed % Legions.TICKS_PER_SECOND == 0) {
      campaign.forts.forEach(fort -> hold(campaign, fort, crowd));
      judge(campaign);
    }
    campaign.forgetCrowd();
  }

  // One search a tick bounds what a rollback costs, however many orders it replays.
  private static void showOneTheWay(Campaign campaign) {
    Marcher marcher = nextToAskTheWay(campaign);
    if (marcher != null && marcher.awaitsWayTo != null) {
      Spot from = Spot.at(marcher.x, marcher.y);
      marcher.follow(campaign.pathfinder().find(from, marcher.awaitsWayTo));
    }
  }

  // Each army has every other tick, so that no flood of orders can halt the enemy.
  private static @Nullable Marcher nextToAskTheWay(Campaign campaign) {
    List<Cohort> cohorts = campaign.armies.get(campaign.ticksPlayed % 2).cohorts;
    for (Cohort cohort : cohorts) {
      if (cohort.awaitsWayTo != null) {
        return cohort;
      }
    }
    for (Cohort cohort : cohorts) {
      for (Soldier soldier : cohort.soldiers) {
        if (soldier.awaitsWayTo != null) {
          return soldier;
        }
      }
    }
    return null;
  }

  private static void buryFallen(Campaign campaign) {
    for (Army army : campaign.armies) {
      for (Cohort cohort : army.cohorts) {
        if (cohort.buryFallen()) {
          Spot spot = Spot.at(cohort.x, cohort.y);
          campaign.emit(new Tidings(Tidings.Kind.COHORT_LOST, army.side, spot));
        }
      }
    }
  }

  private static void hold(Campaign campaign, Fort fort, Crowd crowd) {
    Army taker = fort.passSecond(crowd);
    if (taker != null) {
      campaign.emit(new Tidings(Tidings.Kind.FORT_TAKEN, taker.side, fort.spot));
    }
    if (fort.holder != null) {
      fort.holder.points++;
      for (Cohort cohort : fort.holder.cohorts) {
        if (cohort.distanceTo(fort.spot.middleX(), fort.spot.middleY()) <= Fort.RADIUS) {
          cohort.replenish();
        }
      }
    }
  }

  private static void judge(Campaign campaign) {
    Army west = campaign.armies.get(0);
    Army east = campaign.armies.get(1);
    Army leader = west.points > east.points ? west : east;
    if (leader.points >= campaign.pointsToWin || campaign.ticksPlayed >= Campaign.LONGEST_TICKS) {
      campaign.finish(
          west.points == east.points
              ? Result.draw()
              : Result.win(Objects.requireNonNull(leader.general)));
    }
  }
}
