#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>

namespace lifecycle {

/// The directory of the configuration file that gives lifecycle.Catalogs the
/// value \p Catalogs for \p Source; empty if the command line did.
std::string findCatalogBase(llvm::StringRef Source, llvm::StringRef Catalogs);

} // namespace lifecycle
