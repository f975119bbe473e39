package dev.tactus.maven;

import dev.tactus.builder.BuildFailure;
import dev.tactus.builder.GameBuild;
import java.io.IOException;
import java.nio.file.Path;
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
    try {
      new GameBuild(MavenLayout.of(project), getLog()::info).writeJar(jar, serverMainClass);
    } catch (BuildFailure e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw new MojoExecutionException("Could not write " + jar, e);
    }
  }
}
