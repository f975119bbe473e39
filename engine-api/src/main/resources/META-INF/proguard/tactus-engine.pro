# What rules are built on is found by its name, and must compute what the other peers compute.
-keep class dev.tactus.engine.*, dev.tactus.engine.spi.*, dev.tactus.rng.** { *; }
-keepnames class dev.tactus.engine.**
-keepclassmembers,allowshrinking,allowobfuscation class dev.tactus.engine.** { *; }
-keep,allowshrinking,allowobfuscation class org.apache.commons.math3.** { *; }
-keepclassmembers enum * { public static **[] values(); public static ** valueOf(java.lang.String); }
-keepattributes Record, InnerClasses, EnclosingMethod
# ProGuard does not know that a VarHandle's methods take any arguments.
-dontwarn dev.tactus.engine.codec.internal.Words
-dontwarn org.apache.commons.math3.geometry.**
