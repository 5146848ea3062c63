#pragma once

#include "runner/Request.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// Exits for --help and --version.
llvm::Expected<Request>
parseCommandLine(llvm::ArrayRef<const char *> Arguments);

} // namespace lifecycle
