package dev.tactus.wasm.internal;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InitClassInstruction;

/**
 * Initialises classes when the JVM does (JVMS 5.5): a class after its superclass and its interfaces
 * with default methods, and at {@code new}, ahead of the constructor's arguments.
 */
final class InitialisationOrder implements ClassHolderTransformer {
  private static final MethodDescriptor INITIALISER = new MethodDescriptor("<clinit>", void.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (isLibrary(type.getName())) {
      return;
    }
    ClassReaderSource classes = context.getHierarchy().getClassSource();
    List<String> earlier = initialisedBefore(type, classes);
    if (!earlier.isEmpty()) {
      if (type.getMethod(INITIALISER) == null) {
        var empty = new MethodHolder(INITIALISER);
        empty.getModifiers().add(ElementModifier.STATIC);
        ProgramEmitter.create(empty, context.getHierarchy()).exit();
        type.addMethod(empty);
      }
      Instruction first = ProgramEdits.of(type.getMethod(INITIALISER).getProgram()).get(0);
      earlier.forEach(name -> initialise(name, first));
    }
    for (MethodHolder method : type.getMethods()) {
      for (Instruction instruction : ProgramEdits.of(method.getProgram())) {
        if (instruction instanceof ConstructInstruction made
            && needsInitialising(made.getType(), classes)) {
          initialise(made.getType(), made);
        }
      }
    }
  }

  private static List<String> initialisedBefore(ClassReader type, ClassReaderSource classes) {
    var earlier = new ArrayList<String>();
    if (!type.hasModifier(ElementModifier.INTERFACE)) {
      if (type.getParent() != null && needsInitialising(type.getParent(), classes)) {
        earlier.add(type.getParent());
      }
      addInterfaces(type, classes, earlier);
    }
    return earlier;
  }

  private static void addInterfaces(ClassReader type, ClassReaderSource classes, List<String> to) {
    for (String name : type.getInterfaces()) {
      ClassReader inherited = isLibrary(name) ? null : classes.get(name);
      if (inherited != null) {
        addInterfaces(inherited, classes, to);
        if (inherited.getMethod(INITIALISER) != null
            && inherited.getMethods().stream().anyMatch(InitialisationOrder::isDefault)) {
          to.add(name);
        }
      }
    }
  }

  private static boolean needsInitialising(String name, ClassReaderSource classes) {
    ClassReader type = isLibrary(name) ? null : classes.get(name);
    return type != null
        && (type.getMethod(INITIALISER) != null || !initialisedBefore(type, classes).isEmpty());
  }

  private static boolean isDefault(MethodReader method) {
    return !method.hasModifier(ElementModifier.STATIC)
        && !method.hasModifier(ElementModifier.ABSTRACT);
  }

  // Their initialisers are written to work in any order, and nobody else can see them run.
  private static boolean isLibrary(String name) {
    return name.startsWith("java.") || name.startsWith("jdk.") || name.startsWith("org.teavm.");
  }

  private static void initialise(String name, Instruction next) {
    var initialisation = new InitClassInstruction();
    initialisation.setClassName(name);
    initialisation.setLocation(next.getLocation());
    next.insertPrevious(initialisation);
  }
}
