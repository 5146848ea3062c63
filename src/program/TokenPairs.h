// Finds the project's own functions that take a callback and return a token for
// it, by looking at what their callers do with that token.
#pragma once

#include "catalog/Catalog.h"
#include "program/Program.h"
#include <map>

namespace lifecycle {

/// Two functions of the same interface form a pair if a member stores the
/// result of one and is passed to the other:
///
///   timeout_ = scheduler_->every(5, [this] { ping(); });
///   scheduler_->remove(timeout_);
class TokenPairs {
public:
  TokenPairs(const Program &Facts, const Catalog &Libraries);

  /// A catalog entry for \p Called; null if it is in no pair.
  const CallRule *ruleFor(const Callee &Called) const;
  /// Maps each paired function to true if it is the one that returns the token.
  const std::map<uint64_t, bool> &all() const { return Members; }

private:
  std::map<uint64_t, bool> Members;
};

/// A resource type for a callback that the project's own code keeps.
ResourceType makeCallbackType(StringRef Noun);

} // namespace lifecycle
