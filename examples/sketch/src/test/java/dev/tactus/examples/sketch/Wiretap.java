package dev.tactus.examples.sketch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.driver.Page;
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

  /** Returns all that the page received. The protocol's strings are plain UTF-8 within it. */
  static String heardBy(Page page) {
    return new String(((String) page.eval("sessionStorage.wiretap")).getBytes(ISO_8859_1), UTF_8);
  }
}
