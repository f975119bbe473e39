/** Slow tests of where the scripts run. {@code .ci/pages} runs the tours. */
package dev.tactus.endtoend.scripts;
