package dev.tactus.wasm.internal;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Corrects TeaVM where it departs from the JVM. It works on TeaVM's intermediate form, so it
 * reaches TeaVM's own class library too. Install it after TeaVM's plugins.
 */
final class JvmSemantics implements TeaVMPlugin {
  /**
   * Corrects operators ahead of TeaVM's first pass, which would drop an unused division by zero.
   */
  static ClassHolderSource prepare(ClassHolderSource parsed) {
    return new PreOptimizingClassHolderSource(
        name -> {
          ClassHolder type = parsed.get(name);
          if (type != null) {
            OperatorCorrections.apply(type);
          }
          return type;
        });
  }

  @Override
  public void install(TeaVMHost host) {
    // As on a JVM that was started without -ea.
    host.add(new AssertionRemoval());
    host.add(new CallCorrections());
    host.add(new LibraryCorrections());
    host.add(RecordEquality.BOOTSTRAP, new RecordEquality());
    host.add(new FingerprintEmbedding(host.getClassLoader()));
  }
}
