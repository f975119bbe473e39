package dev.tactus.wasm.internal;

import dev.tactus.wasm.WasmBuildFailure;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** One run of TeaVM, with the settings that the conformance suite holds for. */
public final class Compilation {
  private static final String OUTPUT = "module.wasm";
  private static final int MAX_PROBLEMS_SHOWN = 10;

  private Compilation() {}

  /** Returns the module for {@code mainClass}. */
  public static byte[] compile(String mainClass, ClassLoader classes, boolean debug) {
    var target = new WasmGCTarget();
    target.setObfuscated(!debug);
    // Otherwise a null or a bad index is a trap, which Java code cannot catch.
    target.setStrict(true);
    var references = new ReferenceCache();
    var resources = new ClasspathResourceProvider(classes);
    TeaVM vm =
        new TeaVMBuilder(target)
            .setReferenceCache(references)
            .setClassLoader(classes)
            .setResourceProvider(resources)
            .setClassSource(
                JvmSemantics.prepare(
                    new ClasspathClassHolderSource(resources, references, classes)))
            .setObfuscated(!debug)
            .setStrict(true)
            .build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    vm.installPlugins();
    new JvmSemantics().install(vm);
    vm.setEntryPoint(mainClass);
    vm.setEntryPointName("main");
    var output = new MemoryBuildTarget();
    vm.build(output, OUTPUT);
    if (!vm.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new WasmBuildFailure(mainClass + " cannot run in a browser:" + describeProblems(vm));
    }
    return output.getContent(OUTPUT);
  }

  /** Returns TeaVM's loader, as a JavaScript module. */
  public static byte[] loaderScript() throws IOException {
    try (InputStream script =
        WasmGCTarget.class.getResourceAsStream("wasm-gc-module-runtime.min.js")) {
      return Objects.requireNonNull(script).readAllBytes();
    }
  }

  private static String describeProblems(TeaVM vm) {
    var text = new StringBuilder();
    for (Problem problem :
        vm.getProblemProvider().getSevereProblems().stream().limit(MAX_PROBLEMS_SHOWN).toList()) {
      var summary = new DefaultProblemTextConsumer();
      problem.render(summary);
      text.append('\n').append(summary.getText());
      TeaVMProblemRenderer.renderCallStack(
          vm.getDependencyInfo().getCallGraph(), problem.getLocation(), text);
    }
    return text.toString();
  }
}
