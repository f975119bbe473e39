package dev.tactus.fingerprint.spi;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/**
 * All the code and constant data that can affect a match.
 *
 * @param classes where the code was read from
 * @param held the engines and what their fields hold
 * @param decoded the types that states and events are made of
 * @param reach the code
 */
public record RulesCode(ClassFiles classes, HeldValues held, Set<Class<?>> decoded, Reach reach) {
  /** Follows the code of {@code game}, from its engines and the types that its codecs create. */
  public static RulesCode of(Game<?, ?> game) {
    return of(game, loaderOf(game));
  }

  static RulesCode of(Game<?, ?> game, ClassLoader loader) {
    var classes = new ClassFiles(loader);
    var held = heldBy(game);
    var result = new RulesCode(classes, held, new HashSet<>(), new Reach(classes));
    held.types().forEach(result::addHeld);
    for (Codec<?> codec : codecs(game)) {
      result.addDecoded(codec.type());
    }
    result.reach.complete();
    // What fields do not declare comes last, which keeps the order for a state of closed types.
    game.stateCodec().types().forEach(result::addDecoded);
    result.reach.complete();
    return result;
  }

  static HeldValues heldBy(Game<?, ?> game) {
    return new HeldValues(Arrays.asList(game.engines(), game.defaultOptions()));
  }

  /** Returns the internal name of the class that a lambda is written in. */
  static String hostOf(Class<?> lambda) {
    return lambda.getName().substring(0, lambda.getName().indexOf("$$Lambda")).replace('.', '/');
  }

  static ClassLoader loaderOf(Game<?, ?> game) {
    ClassLoader loader = game.engines().get(0).getClass().getClassLoader();
    return loader == null ? ClassLoader.getSystemClassLoader() : loader;
  }

  static List<Codec<?>> codecs(Game<?, ?> game) {
    return Stream.<Codec<?>>of(
            game.stateCodec(),
            game.inputCodec(),
            game.serverEventCodec(),
            game.requestCodec(),
            game.privateMessageCodec(),
            game.optionsCodec())
        .filter(Objects::nonNull)
        .toList();
  }

  private void addHeld(Class<?> type) {
    if (type.isHidden()) {
      // A lambda has no class file and does not say which one it is, so all like it count.

      for (Class<?> shape : type.getInterfaces()) {
        reach.addLambdas(hostOf(type), ClassFiles.nameOf(shape));
      }
    } else {
      reach.addObject(ClassFiles.nameOf(type), descriptor -> true);
    }
  }

  /** Adds the classes that a codec creates when it reads a {@code type}. */
  private void addDecoded(Type type) {
    Stream<? extends Type> parts = Stream.empty();
    if (type instanceof ParameterizedType generic) {
      parts =
          Stream.concat(
              Stream.of(generic.getRawType()), Arrays.stream(generic.getActualTypeArguments()));
    } else if (type instanceof GenericArrayType array) {
      parts = Stream.of(array.getGenericComponentType());
    } else if (type instanceof WildcardType wildcard) {
      parts = Arrays.stream(wildcard.getUpperBounds());
    } else if (type instanceof Class<?> plain && decoded.add(plain)) {
      parts = plain.isArray() ? Stream.of(plain.getComponentType()) : addDecodedClass(plain);
    }
    parts.forEach(part -> addDecoded(part));
  }

  private Stream<Type> addDecodedClass(Class<?> type) {
    ClassNode code = type.isPrimitive() ? null : classes.find(ClassFiles.nameOf(type));
    if (code == null) {
      return Stream.empty();
    }
    String constructor =
        Stream.ofNullable(type.getRecordComponents())
            .flatMap(Arrays::stream)
            .map(RecordComponent::getType)
            .map(Class::descriptorString)
            .collect(Collectors.joining("", "(", ")V"));
    reach.addObject(code.name, constructor::equals);
    Stream<Type> cases =
        Stream.ofNullable(type.getPermittedSubclasses())
            .flatMap(Arrays::stream)
            .sorted(Comparator.comparing(Class::getName))
            .map(Type.class::cast);
    return Stream.concat(cases, HeldValues.fieldsOf(type).stream().map(Field::getGenericType));
  }
}
