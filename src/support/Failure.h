#pragma once

#include "llvm/Support/Error.h"

namespace lifecycle {

/// An error for the user to read: the cause and, where there is one, the cure.
inline llvm::Error failure(const llvm::Twine &Message) {
  return llvm::make_error<llvm::StringError>(Message,
                                             llvm::inconvertibleErrorCode());
}

} // namespace lifecycle
