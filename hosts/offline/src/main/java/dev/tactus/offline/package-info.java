/** Play with no server: the real room and client, in one process or one page. */
@NullMarked
package dev.tactus.offline;

import org.jspecify.annotations.NullMarked;
