// All the names that some files declare, libraries' headers included.
#pragma once

#include <map>
#include <set>
#include <string>

namespace lifecycle {

/// Names are spelt as in the facts.
struct Declarations {
  using NameSet = std::set<std::string>;

  /// The direct bases of each class.
  std::map<std::string, NameSet> Classes;
  NameSet Functions;
  NameSet Fields;
  /// These two sets hold member names without the class qualifier.
  NameSet AnyVirtualMethod;
  NameSet AnyField;
  /// For each class, its public methods and the functions whose first parameter
  /// is of that class.
  std::map<std::string, NameSet> Operations;
};

} // namespace lifecycle
