#pragma once

#include "llvm/Support/Error.h"

namespace lifecycle {

/// Makes an error for the user, which should give the cause and any remedy.
inline llvm::Error failure(const llvm::Twine &Message) {
  return llvm::make_error<llvm::StringError>(Message,
                                             llvm::inconvertibleErrorCode());
}

} // namespace lifecycle
