pluginManagement { repositories { mavenLocal() } }
