package dev.tactus.wasm.internal;

import java.util.Set;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.MethodReference;

/** Refuses a read of the class path, which would compile and then find nothing. */
final class ResourceRefusal extends AbstractDependencyListener {
  private static final Set<String> READERS = Set.of("java.lang.Class", "java.lang.ClassLoader");

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    MethodReference called = method.getReference();
    if (READERS.contains(called.getClassName()) && called.getName().endsWith("ResourceAsStream")) {
      method.addLocationListener(
          caller -> {
            if (!caller.getMethod().getClassName().startsWith("java.")) {
              agent
                  .getDiagnostics()
                  .error(
                      caller,
                      "A page has no class path to read from. Use Assets.text or Assets.bytes.");
            }
          });
    }
  }
}
