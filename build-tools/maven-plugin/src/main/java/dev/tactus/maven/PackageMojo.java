package dev.tactus.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Writes {@code target/ARTIFACT.jar}, which holds the server, the pages and every library. */
@Mojo(
    name = "package",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public class PackageMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  /** The jar's main class. By default, the one in a package called {@code server}. */
  @Parameter @Nullable String serverMainClass;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    Path jar = Path.of(project.getBuild().getDirectory(), project.getArtifactId() + ".jar");
    try (var module = new GameModule(project)) {
      var contents = new ArrayList<>(List.of(module.classes()));
      contents.addAll(module.libraries(Artifact.SCOPE_RUNTIME));
      RunnableJar.write(jar, module.serverMainClass(serverMainClass), contents);
    } catch (IOException e) {
      throw new MojoExecutionException("Could not write " + jar, e);
    }
    getLog().info("Run it with: java -jar " + jar + " serve");
  }
}
