package dev.tactus.wasm.internal;

import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.fingerprint.spi.RulesCode;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.objectweb.asm.tree.ClassNode;

/** Finds the effects that a game's rules can make, which no game declares. */
public final class EffectTypes {
  private EffectTypes() {}

  /** Returns each class of effect, with its codec unless it holds what a message could not. */
  public static Map<Class<?>, Optional<Codec<?>>> of(Game<?, ?> game) {
    Map<Class<?>, Optional<Codec<?>>> found = new TreeMap<>(Comparator.comparing(Class::getName));
    ClassLoader loader = game.engines().get(0).getClass().getClassLoader();
    for (ClassNode made : RulesCode.of(game).reach().instantiated()) {
      Class<?> type = load(made.name, loader);
      if (Effect.class.isAssignableFrom(type)) {
        boolean isConstantWithBody = Enum.class.isAssignableFrom(type) && !type.isEnum();
        found.computeIfAbsent(isConstantWithBody ? type.getSuperclass() : type, EffectTypes::codec);
      }
    }
    return found;
  }

  private static Class<?> load(String internalName, ClassLoader loader) {
    try {
      return Class.forName(internalName.replace('/', '.'), false, loader);
    } catch (ClassNotFoundException | NoClassDefFoundError neverMade) {
      return Object.class; // As a library's class whose optional dependency is absent.
    }
  }

  private static Optional<Codec<?>> codec(Class<?> type) {
    try {
      return Optional.of(Codec.of(type));
    } catch (UnsupportedState noMessage) {
      return Optional.empty();
    }
  }
}
