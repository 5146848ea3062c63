// The other side of a Preamble: the process that holds the parse.

#pragma once

namespace lifecycle {

/// Every program that gathers facts calls it first. It returns unless \p Name,
/// the first argument, says that this process was started for a preamble.
void servePreambleIfAsked(const char *Name);

} // namespace lifecycle
