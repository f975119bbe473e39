/** What a game adds on the server: a referee, bots and the settings of its rooms. */
@NullMarked
package dev.tactus.room;

import org.jspecify.annotations.NullMarked;
