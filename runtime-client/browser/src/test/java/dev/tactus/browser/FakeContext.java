package dev.tactus.browser;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.TextMetrics;

/** A canvas of 200 by 100 that lists what it is told. Every char of a text is 10 wide. */
final class FakeContext {
  final List<String> calls = new ArrayList<>();
  final Canvas canvas = new Canvas(context(), 200, 100);

  private CanvasRenderingContext2D context() {
    return (CanvasRenderingContext2D)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {CanvasRenderingContext2D.class},
            (proxy, method, values) -> {
              calls.add(method.getName() + (values == null ? List.of() : List.of(values)));
              return method.getName().equals("measureText") ? metrics((String) values[0]) : null;
            });
  }

  private Object metrics(String text) {
    return Proxy.newProxyInstance(
        getClass().getClassLoader(),
        new Class<?>[] {TextMetrics.class},
        (proxy, method, values) -> 10.0 * text.length());
  }
}
