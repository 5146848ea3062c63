// The functions that the program stores in each function pointer of a struct.
#pragma once

#include "program/Program.h"

namespace lifecycle {

/// Indexed by field declaration, so an answer applies to every object of the
/// struct, wherever it came from.
class StoredCallables {
public:
  explicit StoredCallables(const Program &Facts);

  /// For the member \p Name of the class with the symbol \p Class.
  llvm::ArrayRef<const Callee *> in(uint64_t Class, StringRef Name) const;

private:
  using FieldKey = std::pair<uint64_t, StringRef>;

  void add(FieldKey Field, const Node &Value);

  llvm::DenseMap<FieldKey, llvm::SmallVector<const Callee *, 1>> ByField;
};

} // namespace lifecycle
