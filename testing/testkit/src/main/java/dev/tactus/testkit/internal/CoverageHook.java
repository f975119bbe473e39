package dev.tactus.testkit.internal;

import java.util.function.Consumer;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Judges the tries of a jqwik property together, since any one may lack inputs. jqwik finds it. */
public final class CoverageHook implements AroundPropertyHook {
  private static final ThreadLocal<Coverage> OF_PROPERTY = new ThreadLocal<>();

  /** Adds a match to the running property's coverage or, outside jqwik, judges it by itself. */
  public static void report(Consumer<Coverage> match) {
    Coverage shared = OF_PROPERTY.get();
    Coverage coverage = shared != null ? shared : new Coverage();
    match.accept(coverage);
    if (shared == null) {
      coverage.require();
    }
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    var coverage = new Coverage();
    OF_PROPERTY.set(coverage);
    try {
      PropertyExecutionResult result = property.execute();
      if (result.status() == PropertyExecutionResult.Status.SUCCESSFUL) {
        try {
          coverage.require();
        } catch (AssertionError nothingCompared) {
          return result.mapToFailed(nothingCompared);
        }
      }
      return result;
    } finally {
      OF_PROPERTY.remove();
    }
  }

  /** Runs inside other hooks, so that they see its failure. */
  @Override
  public int aroundPropertyProximity() {
    return 90;
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }
}
