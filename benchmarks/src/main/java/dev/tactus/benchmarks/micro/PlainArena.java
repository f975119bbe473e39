package dev.tactus.benchmarks.micro;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.engine.Player;
import dev.tactus.engine.State;
import dev.tactus.rng.Arc4Random;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** An arena's contents in plain objects, for the peers, and with its own hand-written code. */
@State
public final class PlainArena {
  static final List<Class<?>> TYPES =
      List.of(PlainArena.class, Mover.class, ArrayList.class, byte[].class, String[].class);

  /** An entity or a runner. */
  public static final class Mover {
    public int x;
    public int y;
    public int vx;
    public int vy;
  }

  public int tick;
  public byte[] random = new byte[Arc4Random.STATE_BYTES];
  public String[] names = {};
  public List<Mover> entities = new ArrayList<>();
  public List<Mover> runners = new ArrayList<>();

  static PlainArena of(Arena arena) {
    var plain = new PlainArena();
    plain.tick = arena.tick();
    plain.random = arena.random().save();
    plain.names = arena.players().stream().map(Player::name).toArray(String[]::new);
    arena.entities.forEach(it -> plain.entities.add(mover(it.x, it.y, it.vx, it.vy)));
    arena.runners.forEach(it -> plain.runners.add(mover(it.x, it.y, it.heading.dx, it.heading.dy)));
    return plain;
  }

  private static Mover mover(int x, int y, int vx, int vy) {
    var mover = new Mover();
    mover.x = x;
    mover.y = y;
    mover.vx = vx;
    mover.vy = vy;
    return mover;
  }

  /** Takes the contents of an arena of the same size. */
  PlainArena copyFrom(PlainArena other) {
    tick = other.tick;
    names = other.names;
    System.arraycopy(other.random, 0, random, 0, random.length);
    copy(other.entities, entities);
    copy(other.runners, runners);
    return this;
  }

  private static void copy(List<Mover> from, List<Mover> into) {
    for (int at = 0; at < from.size(); at++) {
      Mover source = from.get(at);
      Mover target = into.get(at);
      target.x = source.x;
      target.y = source.y;
      target.vx = source.vx;
      target.vy = source.vy;
    }
  }

  int hash() {
    int hash = tick;
    for (byte value : random) {
      hash = hash * 31 + value;
    }
    for (List<Mover> movers : List.of(entities, runners)) {
      for (Mover mover : movers) {
        hash = hash * 31 + ((mover.x * 31 + mover.y) * 31 + mover.vx) * 31 + mover.vy;
      }
    }
    return hash;
  }

  /** Writes fixed-width fields, and leaves out the names. */
  byte[] toBytes() {
    var out = ByteBuffer.allocate(12 + random.length + 16 * (entities.size() + runners.size()));
    out.putInt(tick).put(random);
    for (List<Mover> movers : List.of(entities, runners)) {
      out.putInt(movers.size());
      for (Mover mover : movers) {
        out.putInt(mover.x).putInt(mover.y).putInt(mover.vx).putInt(mover.vy);
      }
    }
    return out.array();
  }

  static PlainArena fromBytes(byte[] bytes) {
    var in = ByteBuffer.wrap(bytes);
    var arena = new PlainArena();
    arena.tick = in.getInt();
    in.get(arena.random);
    for (List<Mover> movers : List.of(arena.entities, arena.runners)) {
      for (int left = in.getInt(); left > 0; left--) {
        movers.add(mover(in.getInt(), in.getInt(), in.getInt(), in.getInt()));
      }
    }
    return arena;
  }

  void turn(int runner, Turn heading) {
    runners.get(runner).vx = heading.dx;
    runners.get(runner).vy = heading.dy;
  }

  void step() {
    tick++;
    for (int at = 0; at < entities.size(); at++) {
      Mover mover = entities.get(at);
      mover.x += mover.vx;
      mover.y += mover.vy;
      if (mover.x < 0 || mover.x >= Arena.SIZE) {
        mover.vx = -mover.vx;
        mover.x += mover.vx;
      }
      if (mover.y < 0 || mover.y >= Arena.SIZE) {
        mover.vy = -mover.vy;
        mover.y += mover.vy;
      }
    }
    for (int at = 0; at < runners.size(); at++) {
      Mover runner = runners.get(at);
      runner.x = Math.floorMod(runner.x + runner.vx * ArenaEngine.RUNNER_SPEED, Arena.SIZE);
      runner.y = Math.floorMod(runner.y + runner.vy * ArenaEngine.RUNNER_SPEED, Arena.SIZE);
    }
  }
}
