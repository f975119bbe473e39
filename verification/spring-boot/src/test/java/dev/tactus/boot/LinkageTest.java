package dev.tactus.boot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.jvm.TactusClient;
import dev.tactus.lobby.Lobby;
import dev.tactus.postgres.PostgresStore;
import dev.tactus.redis.RedisStore;
import dev.tactus.servlet.TactusServlet;
import java.lang.reflect.Method;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Spring Boot pins older libraries than Tactus is built with, and a test runs only some calls. */
class LinkageTest {
  @ParameterizedTest
  @ValueSource(
      classes = {
        Lobby.class,
        TactusServlet.class,
        RedisStore.class,
        PostgresStore.class,
        TactusClient.class
      })
  void everyMethodOfALibraryThatAModuleCallsIsThere(Class<?> member) throws Exception {
    Path location = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    var calls = new Calls();
    try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location);
        Stream<Path> files = Files.walk(jar == null ? location : jar.getPath("/"))) {
      for (Path file : files.filter(it -> it.toString().endsWith(".class")).toList()) {
        new ClassReader(Files.readAllBytes(file)).accept(calls, 0);
      }
    }
    assertThat(calls.found).isNotEmpty().filteredOn(call -> !call.links()).isEmpty();
  }

  @Test
  void aMissingMethodIsFound() {
    assertThat(new Call("io/netty/util/NetUtil", "isValidIpV4Address", "(I)Z").links()).isFalse();
  }

  private record Call(String owner, String name, String descriptor) {
    boolean links() {
      try {
        Class<?> type = Class.forName(owner.replace('/', '.'), false, getClass().getClassLoader());
        return name.equals("<init>")
            ? Stream.of(type.getDeclaredConstructors())
                .map(Type::getConstructorDescriptor)
                .anyMatch(descriptor::equals)
            : Stream.of(type.getMethods(), Object.class.getMethods())
                .flatMap(Stream::of)
                .anyMatch(this::matches);
      } catch (ClassNotFoundException missing) {
        return false;
      }
    }

    private boolean matches(Method method) {
      return method.getName().equals(name) && Type.getMethodDescriptor(method).equals(descriptor);
    }
  }

  private static final class Calls extends ClassVisitor {
    final Set<Call> found = new HashSet<>();

    Calls() {
      super(Opcodes.ASM9);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      return new MethodVisitor(Opcodes.ASM9) {
        @Override
        public void visitMethodInsn(
            int opcode, String owner, String called, String type, boolean onInterface) {
          if (!owner.matches("(\\[|java/|dev/tactus/).*")) {
            found.add(new Call(owner, called, type));
          }
        }
      };
    }
  }
}
