// Finds the owners whose methods are free functions, as is usual in C.
#pragma once

#include "program/AnalysisRoot.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

/// The structs, and the files with globals, whose functions both start and end
/// something.
std::vector<AnalysisRoot> findStructsAndModules(const ProgramIndex &Index);

/// Whether \p F acts on its module as a whole, for other files: it is not
/// static, takes no arguments, and is not a callback.
bool isModuleInterface(const ProgramIndex &Index, const Function &F);

/// Whether \p F initialises a global that only its own file or class can name.
/// A global that no header declares is treated as static.
bool isHiddenGlobal(const ProgramIndex &Index, const Function &F);

} // namespace lifecycle
