package frozen.quarry.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.GameMath;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import dev.tactus.rng.Arc4Random;
import frozen.quarry.rules.Pit.Cart;
import frozen.quarry.rules.Pit.Happening;
import frozen.quarry.rules.Pit.Miner;
import frozen.quarry.rules.Pit.Ore;
import frozen.quarry.rules.Pit.Spot;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

final class Mining implements Engine<Pit, Order> {
  private final double pace;
  private final IntUnaryOperator hardness;

  Mining(double pace, IntUnaryOperator hardness) {
    this.pace = pace;
    this.hardness = hardness;
  }

  @Override
  public void setUp(Pit pit, Setup setup) {
    pit.weather = new Arc4Random("weather");
    for (Ore ore : Ore.values()) {
      pit.prices.put(ore, Quarry.WORTH.get(ore.ordinal()));
      pit.carts.add(new Cart());
    }
  }

  @Override
  public void handleServerEvent(Pit pit, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      pit.miners.put(joined.player(), new Miner(joined.player()));
    } else if (event instanceof RoomEvent.Left left) {
      pit.miners.remove(left.player());
    }
  }

  @Override
  public void validate(Pit pit, Event<Order> event) {
    if (event.input() instanceof Order.Dig dig) {
      InvalidEvent.require(dig.spot().x() >= 0 && dig.spot().y() >= 0, "Dig inside the pit.");
    }
  }

  @Override
  public void handle(Pit pit, Event<Order> event) {
    Miner miner = Objects.requireNonNull(pit.miners.get(event.sender()));
    if (event.input() instanceof Order.Walk walk) {
      miner.dx = Integer.signum(walk.dx());
    } else if (event.input() instanceof Order.Dig dig) {
      Spot spot = dig.spot();
      Ore ore = Ore.values()[pit.random().nextInt(3)];
      miner.digs++;
      miner.motto = dig.motto();
      pit.dug.add(spot);
      pit.found.add(ore);
      pit.depths.add(-spot.y());
      pit.lastDepth = spot.y();
      pit.marks[miner.digs % 2] = spot;
      pit.rock[spot.x() % 4][spot.y() % 4] -= (byte) hardness.applyAsInt(spot.y());
      pit.totals.merge(ore.name() + miner.owner.value(), 1L << 33, Long::sum);
      pit.carts.get(miner.digs % 3).load[ore.ordinal()]++;
      note(pit, new Happening.Struck(miner.owner, ore, List.of(spot, new Spot(0, spot.y()))));
    }
  }

  @Override
  public void update(Pit pit) {
    pit.miners.values().forEach(miner -> miner.x += miner.dx * pace);
    pit.carts.sort(
        new Comparator<Cart>() {
          @Override
          public int compare(Cart one, Cart other) {
            return Integer.compare(one.load[0], other.load[0]);
          }
        });
    pit.carts.get(0).y += pit.miners.values().stream().mapToInt(miner -> miner.digs).sum();
    pit.raining = Objects.requireNonNull(pit.weather).nextInt(3) == 0;
    pit.water += GameMath.sin(pit.tick() / 7.0) * pit.random().nextDouble();
    pit.dust = pit.dust * 0.9f + 0.3f;
    pit.shift = (char) ('a' + pit.tick() % 26);
    pit.lamps += 257;
    pit.seconds += 1_000_003;
    if (pit.tick() % 50 == 0) {
      note(pit, pit.raining ? Happening.Alarm.FLOOD : Happening.Alarm.GAS);
    }
  }

  private static void note(Pit pit, Happening happening) {
    pit.recent.addLast(happening);
    if (pit.recent.size() > 6) {
      pit.recent.removeFirst();
    }
  }
}
