package dev.tactus.spring.internal;

import dev.tactus.servlet.TactusServlet;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.util.ClassUtils;

/** Lets through what Spring Security would stop, and Tactus checks by itself. */
final class SecurityExceptions extends HttpFilter {
  private static final boolean SECURED =
      ClassUtils.isPresent(
          "org.springframework.security.web.csrf.CsrfFilter",
          SecurityExceptions.class.getClassLoader());

  private final transient TactusServlet servlet;

  SecurityExceptions(TactusServlet servlet) {
    this.servlet = servlet;
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    if (servlet.isFromAnotherNode(request)) {
      servlet.service(request, response);
      return;
    }
    if (SECURED) {
      // Long polls and the console post without a token. The servlet checks every request's origin.
      CsrfFilter.skipRequest(request);
    }
    chain.doFilter(request, response);
  }
}
