# What rules are built on is found by its name, and must compute what the other peers compute.
-keep class dev.tactus.engine.*, dev.tactus.engine.spi.*, dev.tactus.rng.** { *; }
-keep,allowshrinking class dev.tactus.engine.** { *; }
-keep,allowshrinking,allowobfuscation class org.apache.commons.math3.** { *; }
-keepclassmembers enum * { public static **[] values(); public static ** valueOf(java.lang.String); }
-keepattributes Record, InnerClasses, EnclosingMethod
-dontwarn org.apache.commons.math3.**
