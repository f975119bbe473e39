package dev.tactus.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.tactus.bindings.Shop.Gesture;
import dev.tactus.bindings.Shop.Order;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.PlayerId;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptBindingsIT {
  /** Orders, by the JavaScript that makes them. */
  private static final Map<String, Order> ORDERS =
      Map.of(
          "game.Order.Gesture('NOD')",
          Gesture.NOD,
          "game.Order.Numbers(true, -128, -32768, -(2 ** 31), -(2n ** 63n), 0.5, -0)",
          new Shop.Numbers(
              true, Byte.MIN_VALUE, Short.MIN_VALUE, Integer.MIN_VALUE, Long.MIN_VALUE, 0.5f, -0.0),
          "game.Order.Numbers(false, 127, 64, 2 ** 31 - 1, 2n ** 63n - 1n, -Infinity, 0.1)",
          new Shop.Numbers(
              false,
              (byte) 127,
              (short) 64,
              Integer.MAX_VALUE,
              Long.MAX_VALUE,
              Float.NEGATIVE_INFINITY,
              0.1),
          "game.Order.Words('é', '世\\ud83d', game.Order.Words('a', '', null))",
          new Shop.Words('é', "世\uD83D", new Shop.Words('a', "", null)),
          "game.Order.Basket([-1, 2], [3], new Map([['hi', ['WAVE']]]))",
          new Shop.Basket(
              new byte[] {-1, 2}, Set.of(new PlayerId(3)), Map.of("hi", List.of(Gesture.WAVE))));

  private static Browser browser;
  private static HttpServer server;
  private static Page page;

  @BeforeAll
  static void openPage(@TempDir Path folder) throws IOException {
    browser = Browser.chromium();
    ScriptBindings.writeTo(Shop.GAME, folder.resolve("shop"));
    ScriptBindings.writeTo(Maze.GAME, folder.resolve("maze"));
    Files.writeString(folder.resolve("shop/index.html"), "<!doctype html>");
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String path = exchange.getRequestURI().getPath();
          try (exchange;
              InputStream shared = Shop.class.getResourceAsStream("/tactus/web" + path)) {
            byte[] body =
                shared != null
                    ? shared.readAllBytes()
                    : Files.readAllBytes(folder.resolve(path.substring(1)));
            exchange
                .getResponseHeaders()
                .add("Content-Type", path.endsWith(".js") ? "text/javascript" : "text/html");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
    server.start();
    page = browser.open("http://localhost:" + server.getAddress().getPort() + "/shop/index.html");
    page.eval("import('./game.js').then((module) => void (window.game = module))");
    page.eval("import('../_tactus/codec.js').then((module) => void (window.codec = module))");
  }

  @AfterAll
  static void close() {
    if (browser != null) {
      browser.close();
      server.stop(0);
    }
  }

  private static List<Long> numbers(byte[] bytes) {
    return IntStream.range(0, bytes.length).mapToObj(at -> (long) bytes[at]).toList();
  }

  private static Object encoded(String input) {
    return page.eval("[...codec.encode(game.types.input, " + input + ", 'input')]");
  }

  private static Object error(String statement) {
    return page.eval(
        "(() => { 'use strict'; try { " + statement + "; } catch (e) { return String(e); } })()");
  }

  private static void show(Shop shop) {
    page.eval(
        "void (window.state = codec.decode(game.types.state, Int8Array.from(arguments[0])))",
        numbers(ShopCodec.INSTANCE.toBytes(shop)));
  }

  @Test
  void aGraphKeepsItsCyclesItsVariantsAndItsConstants() {
    page.eval(
        "import('../maze/game.js').then((maze) => void (window.state = codec.decode(maze.types.state, Int8Array.from(arguments[0]))))",
        numbers(Maze.GAME.stateCodec().toBytes(new Maze())));

    assertThat(
            (List<?>)
                page.eval(
                    """
                    (({ hall, seen, note }, [ghost, beast] = hall.dwellers) => [
                      hall.exits.get('down').exits.get('up') === hall,
                      beast.home === hall.exits.get('down'),
                      JSON.stringify([ghost, beast.$type, beast.species.bites]),
                      `${seen} ${note}`,
                    ])(state)"""))
        .isEqualTo(
            List.of(
                true, true, "[{\"$type\":\"Ghost\",\"value\":\"PALE\"},\"Beast\",[2,3]]", "4 7"));
    assertThat(error("state.hall.dwellers.pop()")).asString().startsWith("TypeError");
    assertThat(error("state.hall.exits.clear()")).asString().startsWith("TypeError");
  }

  @Test
  void aTreeWithANullWhereNoneIsDeclaredIsReadAsAGraph() {
    var shop = new Shop();
    shop.orders.addAll(Arrays.asList(null, Gesture.NOD, new Shop.Words('a', "b", null)));
    shop.coins.put(new PlayerId(3), 4);
    show(shop);

    assertThat(page.eval("JSON.stringify([state.orders, state.coins.get(3), state.tactus.phase])"))
        .isEqualTo(
            """
            [[null,{"$type":"Gesture","value":"NOD"},\
            {"$type":"Words","letter":"a","function":"b","then":null}],4,"WAITING"]""");
  }

  @Test
  void anInputMadeInJavaScriptHasJavasBytes() {
    ORDERS.forEach(
        (script, order) ->
            assertThat(encoded(script))
                .as(script)
                .isEqualTo(numbers(Shop_OrderCodec.INSTANCE.toBytes(order))));
  }

  @Test
  void aStateIsReadAsJavaWroteIt() {
    var shop = new Shop();
    shop.orders.addAll(ORDERS.values());
    shop.coins.put(new PlayerId(4), -300);
    show(shop);

    assertThat(page.eval("[state.tactus.phase, state.coins.get(4)]"))
        .isEqualTo(List.of("WAITING", -300L));
    for (int at = 0; at < shop.orders.size(); at++) {
      assertThat(encoded("state.orders[" + at + "]"))
          .isEqualTo(numbers(Shop_OrderCodec.INSTANCE.toBytes(shop.orders.get(at))));
    }
  }

  @Test
  void aStateCannotBeChanged() {
    show(new Shop());

    for (String change :
        List.of("state.tactus.tick = 1", "state.orders.push(1)", "state.coins.set(1, 1)")) {
      assertThat(error(change)).asString().startsWith("TypeError");
    }
  }

  @Test
  void theLayerFollowsTheCanvas() {
    page.eval(
        """
      import('../_tactus/script-view.js').then(({ bridge }) => {
        document.body.innerHTML = '<div style="margin: 9px; padding: 7px"><canvas></canvas></div>';
        window.stage = document.querySelector('canvas');
        const view = bridge(game.types, { draw: (scene) => (window.cover = scene.layer) });
        view.connect(stage.getContext('2d'));
        view.draw();
        stage.width = 123;
      })
      """);

    page.await("cover.offsetWidth === 123");
    assertThat(page.eval("JSON.stringify(cover.getBoundingClientRect())"))
        .isEqualTo(page.eval("JSON.stringify(stage.getBoundingClientRect())"));
  }

  @Test
  void aWrongInputIsRefusedByName() {
    assertThat(error("codec.encode(game.types.request, game.Shop_View(1.5), 'request')"))
        .asString()
        .contains("request.shelf must be a whole number", "not 1.5");
    assertThat(error("codec.encode(game.types.input, game.Order.Gesture('BOW'), 'input')"))
        .isEqualTo("TypeError: input.value must be one of WAVE, NOD, not BOW");
  }
}
