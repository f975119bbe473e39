package dev.tactus.wasm.internal;

import dev.tactus.engine.Game;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.wasm.internal.shim.EmbeddedFingerprints;
import java.lang.reflect.Field;
import java.util.Optional;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/**
 * A browser has no bytecode to hash. So wherever a static initialiser stores a {@link Game}, this
 * computes the fingerprint on the JVM and adds a call that records it for {@link Fingerprint#of}.
 * The {@link EffectCodecs} go in at the same place.
 */
final class FingerprintEmbedding implements ClassHolderTransformer {
  private static final MethodReference RECORD =
      new MethodReference(EmbeddedFingerprints.class, "put", Game.class, long.class, void.class);

  private final ClassLoader classes;

  FingerprintEmbedding(ClassLoader classes) {
    this.classes = classes;
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    MethodHolder initialiser = type.getMethod(new MethodDescriptor("<clinit>", void.class));
    if (type.getName().equals(Fingerprint.class.getName())) {
      LibraryCorrections.replaceMethods(type, EmbeddedFingerprints.class, context.getHierarchy());
    } else if (initialiser != null) {
      for (Instruction instruction : ProgramEdits.of(initialiser.getProgram())) {
        if (instruction instanceof PutFieldInstruction store
            && store.getInstance() == null
            && store.getFieldType().isObject(Game.class)) {
          game(store).ifPresent(game -> embed(store, game));
        }
      }
    }
  }

  private Optional<Game<?, ?>> game(PutFieldInstruction store) {
    Object game;
    try {
      Field field =
          classes
              .loadClass(store.getField().getClassName())
              .getDeclaredField(store.getField().getFieldName());
      field.setAccessible(true);
      game = field.get(null);
    } catch (ReflectiveOperationException | LinkageError browserOnly) {
      // A page's own class may copy the game from the field beside the rules, which does load.
      return Optional.empty();
    }
    return game instanceof Game<?, ?> found ? Optional.of(found) : Optional.empty();
  }

  private static void embed(PutFieldInstruction store, Game<?, ?> game) {
    var constant = new LongConstantInstruction();
    constant.setConstant(Fingerprint.of(game));
    constant.setReceiver(store.getProgram().createVariable());
    store.insertPrevious(constant);
    store.insertPrevious(
        ProgramEdits.call(store, RECORD, null, store.getValue(), constant.getReceiver()));
    EffectCodecs.embed(game, store);
  }
}
