package dev.tactus.maven;

import dev.tactus.builder.GameProject;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.resolver.filter.CumulativeScopeArtifactFilter;
import org.apache.maven.project.MavenProject;

/** Tells the builder where a Maven module's files are. */
final class MavenLayout {
  private MavenLayout() {}

  static GameProject of(MavenProject project) {
    Path classes = Path.of(project.getBuild().getOutputDirectory());
    return new GameProject(
        List.of(classes),
        project.getResources().stream().map(folder -> Path.of(folder.getDirectory())).toList(),
        classes,
        Path.of(project.getBuild().getDirectory()),
        libraries(project, Artifact.SCOPE_RUNTIME),
        libraries(project, Artifact.SCOPE_COMPILE));
  }

  private static List<Path> libraries(MavenProject project, String scope) {
    return project.getArtifacts().stream()
        .filter(new CumulativeScopeArtifactFilter(List.of(scope))::include)
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
        .map(artifact -> artifact.getFile().toPath())
        .toList();
  }
}
