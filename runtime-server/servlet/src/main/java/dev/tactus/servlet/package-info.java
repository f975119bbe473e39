/** Mounts games in a servlet container. Start at {@link dev.tactus.servlet.TactusServlet}. */
@NullMarked
package dev.tactus.servlet;

import org.jspecify.annotations.NullMarked;
