# Tactus's own rules, and those for the game's classes, are in build/tactus/keep.pro.
-keep class dev.tactus.examples.legions.desktop.LegionsDesktop { public static void main(java.lang.String[]); }

# libGDX and LWJGL are called from native code, and by reflection.
-keep,allowshrinking class com.badlogic.** { *; }
-keep class com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL*, org.lwjgl.system.**, org.lwjgl.PointerBuffer { *; }
-keep,allowshrinking class org.lwjgl.** { *; }
-keepclassmembers class org.lwjgl.** { <fields>; }
-keepclassmembers class * implements org.lwjgl.system.CallbackI { <methods>; }
-dontwarn com.badlogic.**, org.lwjgl.**, javazoom.**, com.jcraft.**
-dontnote
