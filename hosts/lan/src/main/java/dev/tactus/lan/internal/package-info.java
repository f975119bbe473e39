/** How the desktops in a game find each other and agree on a host. It may change in any release. */
@NullMarked
package dev.tactus.lan.internal;

import org.jspecify.annotations.NullMarked;
