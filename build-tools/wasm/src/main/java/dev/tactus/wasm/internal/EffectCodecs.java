package dev.tactus.wasm.internal;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.generator.CodecGenerator;
import dev.tactus.wasm.internal.shim.EmbeddedCodecs;
import java.util.List;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Gives a module the codecs of a game's effects, with which it passes them to scripts. */
final class EffectCodecs {
  private static final MethodReference PUT =
      new MethodReference(
          EmbeddedCodecs.class, "put", Class.class, boolean.class, Generated.class, void.class);

  private EffectCodecs() {}

  /** Hands each to {@link EmbeddedCodecs}, just before {@code next}. */
  static void embed(Game<?, ?> game, Instruction next) {
    EffectTypes.of(game).forEach((type, codec) -> codec.ifPresent(unused -> embed(type, next)));
  }

  private static void embed(Class<?> effect, Instruction next) {
    Program program = next.getProgram();
    var type = new ClassConstantInstruction();
    type.setConstant(ValueType.object(effect.getName()));
    type.setReceiver(program.createVariable());
    var isState = new IntegerConstantInstruction();
    isState.setReceiver(program.createVariable());
    var code = new ConstructInstruction();
    code.setType(CodecGenerator.className(effect.getName(), /* state= */ false));
    code.setReceiver(program.createVariable());
    InvokeInstruction constructor =
        ProgramEdits.call(
            next, new MethodReference(code.getType(), "<init>", ValueType.VOID), null);
    constructor.setInstance(code.getReceiver());
    InvokeInstruction put =
        ProgramEdits.call(
            next, PUT, null, type.getReceiver(), isState.getReceiver(), code.getReceiver());
    List.of(type, isState, code, constructor, put).forEach(next::insertPrevious);
  }
}
