#pragma once

#include "support/ScratchProject.h"
#include <map>
#include <set>
#include <string>

namespace lifecycle::test {

/// What some headers declare, spelt as the extractor spells it.
struct Declarations {
  using NameSet = std::set<std::string>;

  /// The direct bases of each class that is defined.
  std::map<std::string, NameSet> Classes;
  NameSet Functions;
  NameSet Fields;
  /// These two hold names without their classes.
  NameSet AnyVirtualMethod;
  NameSet AnyField;
};

/// Parses the first source of \p Project. Throws if it does not compile.
Declarations readDeclarations(const ScratchProject &Project);

} // namespace lifecycle::test
