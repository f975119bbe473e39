package dev.tactus.examples.whist.server;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stands for a studio's own web site: the React page, and an API that Tactus knows nothing of. */
record ClubSite(Club club, String gameServer) implements HttpHandler {
  private static final Logger LOG = LoggerFactory.getLogger(ClubSite.class);
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MAX_BODY_BYTES = 1024;
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html",
          "js",
          "text/javascript",
          "css",
          "text/css",
          "wasm",
          "application/wasm");

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    exchange
        .getResponseHeaders()
        .set("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
    String path = exchange.getRequestURI().getPath();
    try {
      switch (path) {
        case "/api/server" -> send(exchange, 200, gameServer);
        case "/api/standings" -> send(exchange, 200, club.standings());
        case "/api/sign-in" -> signIn(exchange);
        default -> sendFile(exchange, path.equals("/") ? "/index.html" : path);
      }
    } catch (JacksonException malformed) {
      refuse(exchange, 400, "That is no JSON.");
    } catch (SQLException | GeneralSecurityException failure) {
      LOG.error("A request failed", failure);
      refuse(exchange, 500, "The club cannot answer now.");
    } finally {
      exchange.close();
    }
  }

  private void signIn(HttpExchange exchange)
      throws IOException, SQLException, GeneralSecurityException {
    JsonNode form = JSON.readTree(exchange.getRequestBody().readNBytes(MAX_BODY_BYTES));
    String name = form.path("name").asText();
    String password = form.path("password").asText();
    if (!name.matches("[\\p{L}\\p{N}]{1,20}") || password.length() < 8) {
      refuse(exchange, 400, "A name has up to 20 letters or digits, and a password 8 or more.");
      return;
    }
    Optional<String> token = club.signIn(name, password);
    if (token.isPresent()) {
      send(exchange, 200, token.get());
    } else {
      refuse(exchange, 401, "That is not this member's password.");
    }
  }

  private static void sendFile(HttpExchange exchange, String path) throws IOException {
    String type = TYPES.get(path.substring(path.lastIndexOf('.') + 1));
    try (InputStream file =
        path.contains("..") ? null : ClubSite.class.getResourceAsStream("/club" + path)) {
      if (file == null || type == null) {
        refuse(exchange, 404, "There is nothing at this address.");
      } else {
        send(exchange, 200, type, file.readAllBytes());
      }
    }
  }

  private static void refuse(HttpExchange exchange, int status, String error) throws IOException {
    send(exchange, status, Map.of("error", error));
  }

  private static void send(HttpExchange exchange, int status, Object value) throws IOException {
    send(exchange, status, "application/json", JSON.writeValueAsBytes(value));
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }
}
