package dev.tactus.wasm.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.ListableClassReaderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.util.ProgramUtils;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.TeaVMTargetController;

/**
 * TeaVM's WebAssembly back end, with {@link Optimiser} in place of TeaVM's own list of passes. That
 * list cannot be set, so the methods have no code while TeaVM goes through it.
 */
// TeaVM looks for the host among the interfaces that the class itself declares.
final class SoundTarget extends WasmGCTarget implements TeaVMWasmGCHost {
  private final List<MethodHolder> methods = new ArrayList<>();
  private final Map<MethodHolder, Program> optimised = new LinkedHashMap<>();
  private @Nullable TeaVMTargetController controller;

  @Override
  public void setController(TeaVMTargetController controller) {
    super.setController(controller);
    this.controller = controller;
  }

  @Override
  public void contributeDependencies(DependencyAnalyzer analyzer) {
    super.contributeDependencies(analyzer);
    analyzer.linkMethod(UnrelatedCasts.HIDE).use();
  }

  @Override
  public void beforeInlining(Program program, MethodReader method) {
    ListGuards.choose(program, method.getOwnerName());
    super.beforeInlining(program, method);
    Pins.add(program, Pins::mayThrow);
    methods.add((MethodHolder) method);
  }

  @Override
  public void analyzeBeforeOptimizations(ListableClassReaderSource classes) {
    super.analyzeBeforeOptimizations(classes);
    DependencyInfo dependencies = Objects.requireNonNull(controller).getDependencyInfo();
    var hierarchy = new ClassHierarchy(dependencies.getClassSource());
    var optimiser = new OptimisedMethods(dependencies.getClassSource());
    for (MethodHolder method : methods) {
      if (method.getProgram() != null) {
        Program program = ProgramUtils.copy(method.getProgram());
        BoundChecks.add(program);
        program = optimiser.optimise(method, program);
        Pins.remove(program);
        BoundChecks.detachFromStores(program);
        UnrelatedCasts.correct(program, method.getReference(), hierarchy);
        optimised.put(method, program);
        method.setProgram(null);
      }
    }
  }

  @Override
  public void emit(ListableClassHolderSource classes, BuildTarget output, String name)
      throws IOException {
    optimised.forEach(MethodHolder::setProgram);
    super.emit(classes, output, name);
  }
}
