package dev.tactus.examples.sketch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tactus.driver.Page;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.Map;
import org.openqa.selenium.chromium.HasCdp;

/** Records every message that a page's sockets receive, across reloads. */
final class Wiretap {
  // Keeps a character for each byte, with Socket.IO's base64 undone.
  private static final String SCRIPT =
      """
      window.WebSocket = class extends WebSocket {
        constructor(...parameters) {
          super(...parameters);
          this.addEventListener('message', ({ data }) => {
            const bytes =
              typeof data !== 'string' ? String.fromCharCode(...new Uint8Array(data))
              : data.startsWith('42') ? atob(JSON.parse(data.slice(2))[1])
              : data;
            sessionStorage.wiretap = (sessionStorage.wiretap ?? '') + bytes;
          });
        }
      };
      """;

  private Wiretap() {}

  static Page install(Page page) {
    ((HasCdp) page.driver())
        .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", SCRIPT));
    return page;
  }

  /**
   * Returns whether anything that the page received holds {@code text}, even as part of another.
   */
  static boolean heard(Page page, String text) {
    var encoded = new ByteWriter();
    encoded.writeString(text);
    String withoutLength = new String(encoded.toByteArray(), ISO_8859_1).substring(1);
    return ((String) page.eval("sessionStorage.wiretap")).contains(withoutLength);
  }
}
