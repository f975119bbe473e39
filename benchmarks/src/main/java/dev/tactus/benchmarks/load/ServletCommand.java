package dev.tactus.benchmarks.load;

import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.servlet.TactusServlet;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.ee10.websocket.jakarta.server.config.JakartaWebSocketServletContainerInitializer;
import org.eclipse.jetty.server.Server;
import picocli.CommandLine.Command;

/** The servlet on a Jetty with its defaults, for {@code compare}. */
@Command(name = "servlet", hidden = true)
public final class ServletCommand implements Callable<Integer> {
  @Override
  public Integer call() throws Exception {
    var context = new ServletContextHandler("/");
    JakartaWebSocketServletContainerInitializer.configure(context, null);
    var holder =
        new ServletHolder(TactusServlet.create(config -> config.game(ArenaEngine.ARENA_200)));
    holder.setAsyncSupported(true);
    holder.setInitOrder(1);
    context.addServlet(holder, "/*");
    var server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    server.setHandler(context);
    server.start();
    System.out.println("Serving at " + server.getURI());
    server.join();
    return 0;
  }
}
