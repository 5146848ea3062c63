// The server side of a Preamble: the process that holds the paused parse.

#pragma once

namespace lifecycle {

/// Every program that gathers facts must call this first. It returns at once
/// unless \p Name, which is argv[0], marks this process as a preamble server.
void servePreambleIfAsked(const char *Name);

} // namespace lifecycle
