// The range of values that a number can have on one path.
#pragma once

#include "facts/Facts.h"
#include <limits>
#include <optional>

namespace lifecycle {

struct Range {
  int64_t Low = std::numeric_limits<int64_t>::min();
  int64_t High = std::numeric_limits<int64_t>::max();
  /// One value between these that it does not have.
  std::optional<int64_t> Gap = std::nullopt;

  static Range of(int64_t Number) { return {Number, Number}; }
  bool isConstant() const { return Low == High; }
  /// Those of its values for which `value Operator Number` holds, if any.
  std::optional<Range> where(Comparison Operator, int64_t Number) const;

  bool operator==(const Range &) const = default;
};

Comparison negated(Comparison Operator);
/// For the same operands the other way round.
Comparison mirrored(Comparison Operator);

} // namespace lifecycle
