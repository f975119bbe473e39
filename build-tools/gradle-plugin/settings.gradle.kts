rootProject.name = "tactus-gradle-plugin"
