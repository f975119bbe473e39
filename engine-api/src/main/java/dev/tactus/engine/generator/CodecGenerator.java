package dev.tactus.engine.generator;

import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.spi.Generated;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Makes the code behind one type's codec: at start-up, ahead of time, or for a browser. */
public final class CodecGenerator {
  /** The name of the field that {@link #addMark} adds. */
  public static final String MARK = "$tactusMark";

  /** Ends the name of a class that is generated only to be a {@link Stamp}'s witness. */
  public static final String WITNESS = "$TactusWitness";

  private static final String STATE = "$TactusState";
  private static final String MESSAGE = "$TactusMessage";

  private static final AtomicInteger DEFINED = new AtomicInteger();

  private final Class<?> root;
  private final boolean state;
  private final ClassLibrary library;
  private final String name;

  /** Prepares to generate for {@code root}, as a state or else as a message. */
  public CodecGenerator(Class<?> root, boolean state) {
    this.root = root;
    this.state = state;
    library = new ClassLibrary(root);
    name = className(ClassLibrary.nameOf(root), state);
  }

  /** Returns the name of the class that is generated for the class {@code root}. */
  public static String className(String root, boolean state) {
    return root + (state ? STATE : MESSAGE);
  }

  /** Adds the field that makes copying quicker to a library's class, which is rewritten anyway. */
  public static void addMark(ClassNode type) {
    if ("java/lang/Object".equals(type.superName) && (type.access & Opcodes.ACC_INTERFACE) == 0) {
      int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;
      type.fields.add(new FieldNode(access, MARK, "I", null, null));
    }
  }

  /** Returns whether a class of this name is a generated one. */
  public static boolean isGenerated(String className) {
    return className.endsWith(STATE) || className.endsWith(MESSAGE) || className.endsWith(WITNESS);
  }

  /** Returns the generator of a class that {@link #isGenerated}, by its binary name. */
  public static CodecGenerator of(String className, ClassLoader loader)
      throws ClassNotFoundException {
    String root = className.substring(0, className.lastIndexOf('$'));
    return new CodecGenerator(Class.forName(root, false, loader), className.endsWith(STATE));
  }

  /**
   * Returns a class file that only a browser's compiler accepts.
   *
   * @throws UnsupportedState naming each field that cannot be saved, as do the other methods
   */
  public byte[] forBrowser() {
    return generate(name, true);
  }

  /** Writes the class for the JVM and its {@link Stamp} into a folder, and returns its file. */
  public Path writeTo(Path classes) throws IOException {
    var file = classes.resolve(name + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, generate(name, false));
    // A module's tests are beside it only while it is built.
    List<String> inputs = new ArrayList<>(library.consulted());
    inputs.removeAll(library.unpackedClasses());
    library.ownClasses().stream().filter(own -> !inputs.contains(own)).forEach(inputs::add);
    inputs.addAll(library.classesOfTactus("dev/tactus/engine/generator/"));
    inputs.addAll(library.classesOfTactus("dev/tactus/engine/codec/internal/"));
    inputs.addAll(library.classesOfTactus("dev/tactus/engine/codec/spi/"));
    stamp().write(classes, "", name + ".class", inputs.stream().map(it -> it + ".class").toList());
    return file;
  }

  /** Returns the code for this JVM. What the build made is used only if no input has changed. */
  public Generated load() {
    try {
      ClassLoader loader = root.getClassLoader();
      Class<?> generated =
          isAheadOfTime() ? Class.forName(name.replace('/', '.'), false, loader) : null;
      // A loader that defines the game's classes afresh may leave this one to its parent.
      if (generated == null || !Objects.equals(generated.getClassLoader(), loader)) {
        generated = define();
      }
      return (Generated) generated.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "Could not load the codec of %s. If it is in a named module, open its package to Tactus."
              .formatted(root.getName()),
          e);
    }
  }

  private boolean isAheadOfTime() {
    // In a folder, an IDE may have added classes that the stamp knows nothing of.
    return !library.isInFolder() && stamp().read().isPresent();
  }

  private Stamp stamp() {
    return new Stamp(library.loader, name.replace('/', '.'));
  }

  /** Defines the class beside the root, under a name that a stale one from a build has not. */
  private Class<?> define() throws IllegalAccessException {
    byte[] file = generate(name + "$" + DEFINED.incrementAndGet(), false);
    return MethodHandles.privateLookupIn(root, MethodHandles.lookup()).defineClass(file);
  }

  private byte[] generate(String className, boolean forBrowser) {
    var model = new Model(library, root, state);
    var output = new ClassOutput(className, root, forBrowser);
    output.override("schema", code -> code.pushText(SchemaText.of(model, false)));
    output.override("detailedSchema", code -> code.pushText(SchemaText.of(model, true)));
    if (model.hasTreeForm()) {
      new TreeMethods(model, output).write();
    }
    output.override("staysATree", code -> code.push(model.staysATree));
    new GraphMethods(model, output).write();
    return output.finish();
  }
}
