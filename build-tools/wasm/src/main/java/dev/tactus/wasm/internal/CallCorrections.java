package dev.tactus.wasm.internal;

import static java.util.stream.Collectors.toMap;

import dev.tactus.wasm.internal.shim.ArgumentChecks;
import dev.tactus.wasm.internal.shim.ArrayChecks;
import dev.tactus.wasm.internal.shim.DigitsShim;
import dev.tactus.wasm.internal.shim.LogShims;
import dev.tactus.wasm.internal.shim.Of;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Corrects single calls, where replacing the method that is called would not help. */
final class CallCorrections implements ClassHolderTransformer {
  private static final Map<String, MethodReference> CHECKS =
      Stream.of(ArgumentChecks.class.getMethods())
          .filter(check -> check.isAnnotationPresent(Of.class))
          .collect(
              toMap(
                  it -> it.getAnnotation(Of.class).value().replace('/', '.') + "." + it.getName(),
                  CallCorrections::reference));

  // Replacing these methods would still run the large initialisers of their classes.
  private static final Map<String, Class<?>> REDIRECTED =
      Map.of(
          "org.teavm.classlib.impl.text.DoubleAnalyzer.analyze", DigitsShim.class,
          "org.slf4j.LoggerFactory.getLogger", LogShims.ForSlf4j.class);

  // TeaVM's classes throw the superclass of these, which a catch can tell apart.
  private static final String OUT_OF_BOUNDS = IndexOutOfBoundsException.class.getName();
  private static final Map<String, Class<?>> EXACT_OUT_OF_BOUNDS =
      Map.of(
          "java.lang.System", ArrayIndexOutOfBoundsException.class,
          "java.lang.String", StringIndexOutOfBoundsException.class,
          "java.lang.AbstractStringBuilder", StringIndexOutOfBoundsException.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    Class<?> exact = EXACT_OUT_OF_BOUNDS.get(type.getName());
    for (MethodHolder method : type.getMethods()) {
      for (Instruction instruction : ProgramEdits.of(method.getProgram())) {
        if (exact != null) {
          throwExactly(exact, instruction);
        }
        if (instruction instanceof InvokeInstruction call) {
          correct(type.getName(), call);
        }
      }
    }
  }

  private static void correct(String caller, InvokeInstruction call) {
    MethodReference target = call.getMethod();
    String name = target.getClassName() + "." + target.getName();
    MethodReference check = CHECKS.get(name);
    if (check != null) {
      call.insertPrevious(ProgramEdits.call(call, check, null, operands(call, check)));
    } else if (REDIRECTED.containsKey(name)) {
      call.setMethod(new MethodReference(REDIRECTED.get(name).getName(), target.getDescriptor()));
    } else if (caller.equals("java.lang.String") && name.endsWith("Objects.checkFromIndexSize")) {
      call.setMethod(new MethodReference(ArgumentChecks.class.getName(), target.getDescriptor()));
    } else if (caller.equals("java.lang.System") && name.equals("java.lang.Class.isInstance")) {
      // Its arraycopy would refuse a null.
      var fits =
          new MethodReference(ArrayChecks.class, "fits", Class.class, Object.class, boolean.class);
      call.replace(ProgramEdits.call(call, fits, call.getReceiver(), operands(call, fits)));
    }
  }

  private static void throwExactly(Class<?> exception, Instruction instruction) {
    if (instruction instanceof ConstructInstruction made && made.getType().equals(OUT_OF_BOUNDS)) {
      made.setType(exception.getName());
    } else if (instruction instanceof InvokeInstruction call
        && call.getMethod().getClassName().equals(OUT_OF_BOUNDS)) {
      call.setMethod(new MethodReference(exception.getName(), call.getMethod().getDescriptor()));
    }
  }

  private static Variable[] operands(InvokeInstruction call, MethodReference taker) {
    var operands = new ArrayList<Variable>(call.getArguments());
    if (call.getInstance() != null) {
      operands.add(0, call.getInstance());
    }
    return operands.subList(0, taker.parameterCount()).toArray(Variable[]::new);
  }

  private static MethodReference reference(Method check) {
    return new MethodReference(
        ArgumentChecks.class.getName(),
        check.getName(),
        Stream.concat(Stream.of(check.getParameterTypes()), Stream.of(void.class))
            .map(ValueType::parse)
            .toArray(ValueType[]::new));
  }
}
