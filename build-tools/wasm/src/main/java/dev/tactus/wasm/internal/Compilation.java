package dev.tactus.wasm.internal;

import dev.tactus.wasm.WasmBuildFailure;
import java.io.IOException;
import java.io.StringWriter;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.jso.impl.JSBodyRepository;
import org.teavm.model.ReferenceCache;
import org.teavm.model.transformation.AssertionRemoval;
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

  /**
   * A module, the source map that gives each instruction's Java line, its inline scripts, and the
   * licences of its code.
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Result(byte[] module, String sourceMap, String scripts, String notice) {}

  /** Compiles {@code mainClass}, for a file called {@code moduleName}. */
  public static Result compile(
      String mainClass, ClassLoader classes, boolean debug, String moduleName) throws IOException {
    var lines = new SourceLines();
    var target = new SoundTarget();
    target.setObfuscated(!debug);
    // Otherwise a null or a bad index is a trap, which Java code cannot catch.
    target.setStrict(true);
    target.setSourceMapBuilder(lines);
    target.setSourceMapLocation(moduleName + ".map");
    TeaVM vm = compiler(target, classes, debug);
    vm.setEntryPoint(mainClass);
    vm.setEntryPointName("main");
    var output = new MemoryBuildTarget();
    vm.build(output, OUTPUT);
    if (!vm.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new WasmBuildFailure(mainClass + " cannot run in a browser:" + describeProblems(vm));
    }
    var map = new StringWriter();
    lines.writeSourceMap(map);
    byte[] module = output.getContent(OUTPUT);
    String scripts = InlineScripts.of(vm.getService(JSBodyRepository.class), module);
    return new Result(module, map.toString(), scripts, Notices.of(vm.getClasses(), classes));
  }

  private static TeaVM compiler(SoundTarget target, ClassLoader classes, boolean debug) {
    var references = new ReferenceCache();
    TeaVM vm =
        new TeaVMBuilder(target)
            .setReferenceCache(references)
            .setClassLoader(classes)
            .setResourceProvider(new ClasspathResourceProvider(classes))
            .setClassSource(new PageClasses(classes, references))
            .setObfuscated(!debug)
            .setStrict(true)
            .build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    vm.installPlugins();
    // As on a JVM that was started without -ea.
    vm.add(new AssertionRemoval());
    vm.add(new CallCorrections());
    vm.add(new LibraryCorrections());
    vm.add(new ListGuards());
    vm.add(new InitialisationOrder());
    vm.add(new ResourceRefusal());
    vm.add(RecordEquality.BOOTSTRAP, new RecordEquality());
    vm.add(new FingerprintEmbedding(classes));
    return vm;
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
