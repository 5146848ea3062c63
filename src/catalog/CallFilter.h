// Decides whether a catalog entry applies to one call.
#pragma once

#include "catalog/Entries.h"
#include "facts/Facts.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <optional>

namespace lifecycle {

/// The properties of an argument that a filter can test.
struct KnownArgument {
  const Type *Static = nullptr;
  std::optional<int64_t> Constant;
  /// It may also be the address of an object.
  bool MayBeAddress = false;
};

bool accepts(const CallFilter &Filter, size_t Arguments,
             llvm::function_ref<KnownArgument(size_t Index, StringRef Field)>
                 ArgumentAt);

} // namespace lifecycle
