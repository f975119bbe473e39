package dev.tactus.wasm.internal;

import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Corrects TeaVM where it departs from the JVM. It works on TeaVM's intermediate form, so it
 * reaches TeaVM's own class library too. Install it after TeaVM's plugins.
 */
final class JvmSemantics implements TeaVMPlugin {
  @Override
  public void install(TeaVMHost host) {
    // As on a JVM that was started without -ea.
    host.add(new AssertionRemoval());
    host.add(new OperatorCorrections());
    host.add(new LibraryCorrections());
    host.add(RecordEquality.BOOTSTRAP, new RecordEquality());
    host.add(new FingerprintEmbedding(host.getClassLoader()));
  }
}
