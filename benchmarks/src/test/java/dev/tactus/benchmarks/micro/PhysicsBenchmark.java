package dev.tactus.benchmarks.micro;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import dev.tactus.engine.Engine;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.StateCodec;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.fory.Fory;
import org.apache.fory.config.Language;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.junit.jupiter.api.Test;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * Copies a dyn4j world of stacks and joints. The peers track references, as they must here. Each
 * copy is of the one before it, as in a rollback, so no object has been seen before.
 */
class PhysicsBenchmark {
  static final class Yard extends GameState {
    final World<Body> world = new World<>();
  }

  /** Tells the generator which of dyn4j's classes a yard holds, as a game's rules do. */
  static final class Stacking implements Engine<Yard, Integer> {
    @Override
    public void update(Yard yard) {
      yard.world.step(1);
    }

    void build(Yard yard, int bodies) {
      var ground = new Body();
      ground.addFixture(Geometry.createRectangle(bodies, 1));
      ground.setMass(MassType.INFINITE);
      yard.world.addBody(ground);
      for (int at = 0; at < bodies; at++) {
        var body = new Body();
        body.addFixture(at % 5 == 4 ? Geometry.createCircle(0.5) : Geometry.createSquare(1));
        body.setMass(MassType.NORMAL);
        int stack = at / 5;
        body.translate(1.5 * stack - 0.15 * bodies, 1 + at % 5);
        yard.world.addBody(body);
        if (at % 5 == 1) {
          Vector2 anchor = body.getWorldCenter().difference(0, 0.5);
          yard.world.addJoint(new RevoluteJoint<>(yard.world.getBody(at), body, anchor));
        }
      }
    }
  }

  /** dyn4j's classes are the corrected ones in tumble's jar, for all three. */
  static final class Contest {
    private final StateCodec<Yard> codec = StateCodec.of(Yard.class);
    private final Kryo kryo = new Kryo();
    private final Fory fory =
        Fory.builder()
            .withLanguage(Language.JAVA)
            .withRefTracking(true)
            .withRefCopy(true)
            .requireClassRegistration(false)
            .build();
    private Yard yard = new Yard();
    private Object forFory;
    private Object forKryo;

    Contest() {
      kryo.setRegistrationRequired(false);
      // Kryo's own way cannot make a class that is not public, and the JDK's need constructors.
      kryo.setInstantiatorStrategy(
          new StdInstantiatorStrategy() {
            @Override
            @SuppressWarnings("unchecked")
            public <T> ObjectInstantiator<T> newInstantiatorOf(Class<T> type) {
              return type.getName().startsWith("java.")
                  ? new DefaultInstantiatorStrategy().newInstantiatorOf(type)
                  : super.newInstantiatorOf(type);
            }
          });
    }

    Map<String, Runnable> contenders(int bodies) {
      yard = new Yard();
      var rules = new Stacking();
      rules.build(yard, bodies);
      for (int tick = 0; tick < 20; tick++) {
        rules.update(yard);
      }
      forFory = yard.world;
      forKryo = yard.world;
      Map<String, Runnable> all = new LinkedHashMap<>();
      all.put("Tactus", () -> yard = codec.copyInto(yard, null));
      all.put("Fory", () -> forFory = fory.copy(forFory));
      all.put("Kryo", () -> forKryo = kryo.copy(forKryo));
      return all;
    }
  }

  @Test
  void copy() {
    var contest = new Contest();
    for (int bodies : new int[] {50, 200}) {
      var bestMicros = Turns.bestMicros(contest.contenders(bodies), 20_000 / bodies, 10);
      System.out.println("Microseconds to copy " + bodies + " bodies: " + bestMicros);
    }
  }
}
