# Netty finds fields and methods by name, and reads its handlers' type arguments and annotations.
-keep,allowshrinking class io.netty.** { *; }
-keepclassmembers class io.netty.** { *; }
-keepclassmembers class * implements io.netty.channel.ChannelHandler { public <methods>; }
-keepattributes Signature, RuntimeVisibleAnnotations
-dontwarn io.netty.**

# SLF4J names its back end in a service file.
-keep interface org.slf4j.spi.SLF4JServiceProvider
-keep class * implements org.slf4j.spi.SLF4JServiceProvider { <init>(); }
