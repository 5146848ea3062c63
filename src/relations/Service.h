// Whether a program runs until it is told to end, and what SIGTERM does to it.
#pragma once

#include "relations/TaskBehaviour.h"

namespace lifecycle {

/// The step of main that does not return unless a signal arrives, or null.
const Step *findEndlessStep(const RootModel &Program);

/// The step at which main runs as a service, though an error may also end it.
/// Null if the program is not known to be a service.
const Step *findBlockingPoint(const RootModel &Program);

/// Whether \p Program starts a server.
bool listens(const RootModel &Program);

/// Whether \p Head begins a loop that no condition, jump or exception ends.
bool hasNoExit(const Step &Head);

/// Whether the loop at \p Head lets time pass between its iterations.
bool sleeps(const Step &Head);

/// Whether the loop at \p Head polls descriptors.
bool awaitsInput(const Step &Head);

/// The call by which \p Program becomes a daemon, or null.
const Step *findDaemonCall(const RootModel &Program);

/// Sets the Run and the OrderlyRun of \p Program.
void findRun(RootModel &Program);

/// Whether \p S has happened by the time that the program blocks at \p Blocks.
bool isInPlace(const Step &S, const Step &Blocks);

/// Finds a call before \p Blocks whose unseen body might install a handler.
const Step *findUnseenHook(const RootModel &Program, const Step &Blocks);

/// Judges whether \p Handler gets the program past \p Blocks, or cleans up.
Verdict judgeHandler(const RootModel &Program, const EntryPoint &Handler,
                     const Step &Blocks);

/// Follows SIGTERM through a program that blocks at \p Blocks.
Verdict followTermination(const RootModel &Program, const Step &Blocks);

/// Whether SIGINT leads to an orderly shutdown, regardless of SIGTERM.
bool endsOnInterrupt(const RootModel &Program, const Step &Blocks);

/// Whether the signal that \p Watch registers leads to an orderly shutdown.
bool endsInOrder(const RootModel &Program, const Step &Watch,
                 const Step &Blocks);

} // namespace lifecycle
