// From the sources' facts to the findings that their configuration lets show.
#pragma once

#include "checks/Checks.h"
#include "runner/Source.h"

namespace lifecycle {

/// Takes the facts out of the sources that parsed.
llvm::Expected<Program> linkFacts(llvm::MutableArrayRef<Source> Sources,
                                  const Workspace &Project);

/// Judges each class with the options of each source that sees it.
llvm::Expected<Results> judgeProgram(const Program &Facts,
                                     llvm::ArrayRef<Source> Sources,
                                     const Workspace &Project,
                                     Configuration &Config, unsigned Threads);

} // namespace lifecycle
