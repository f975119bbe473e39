package dev.tactus.http.spi;

/** Ends a request early, with a status and a sentence for the client. */
final class HttpError extends RuntimeException {
  private final transient SiteResponse response;

  HttpError(int status, String cause) {
    super(cause, null, false, false);
    response = SiteResponse.error(status, cause);
  }

  static HttpError notFound() {
    return new HttpError(404, "There is nothing at this address.");
  }

  HttpError header(String name, String value) {
    response.header(name, value);
    return this;
  }

  SiteResponse response() {
    return response;
  }
}
