// The project's own functions that take a callback and return a token for it,
// known by what their callers do with that token.
#pragma once

#include "catalog/Catalog.h"
#include "program/Program.h"
#include <map>

namespace lifecycle {

/// A member that keeps the result of one function, and is given to another of
/// the same interface, shows that the two belong together:
///
///   timeout_ = scheduler_->every(5, [this] { ping(); });
///   scheduler_->remove(timeout_);
class TokenPairs {
public:
  TokenPairs(const Program &Facts, const Catalog &Libraries);

  /// A catalog entry for \p Called; null if it is in no pair.
  const CallRule *ruleFor(const Callee &Called) const;
  /// Each with whether it is the one that returns the token.
  const std::map<uint64_t, bool> &all() const { return Members; }

private:
  std::map<uint64_t, bool> Members;
};

/// A resource type for a callback that the project's own code keeps.
ResourceType makeCallbackType(StringRef Noun);

} // namespace lifecycle
