package dev.tactus.engine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a mutable class that holds a game's or a referee's state. For a class {@code Rink}, the
 * annotation processor writes {@code RinkCodec.INSTANCE}, which covers every object that the fields
 * reach. Objects may be shared and may refer to each other. A {@code transient} field is no part of
 * the state, and is emptied by every copy.
 */
@Documented
@Target(ElementType.TYPE)
public @interface State {
  /**
   * Classes that Tactus would not find by itself: ones that the state may hold, or whose code
   * changes it. It finds all that the engines and referees in the state's own module use.
   */
  Class<?>[] include() default {};
}
