// The range of values that a number can have on one path.
#pragma once

#include "facts/Facts.h"
#include <limits>
#include <optional>

namespace lifecycle {

struct Range {
  int64_t Low = std::numeric_limits<int64_t>::min();
  int64_t High = std::numeric_limits<int64_t>::max();
  /// One value between Low and High that is excluded.
  std::optional<int64_t> Gap = std::nullopt;

  static Range of(int64_t Number) { return {Number, Number}; }
  bool isConstant() const { return Low == High; }
  /// The subrange for which `value Operator Number` holds; nullopt if empty.
  std::optional<Range> where(Comparison Operator, int64_t Number) const;

  bool operator==(const Range &) const = default;
};

Comparison negated(Comparison Operator);
/// The equivalent operator for swapped operands: `a < b` is `b > a`.
Comparison mirrored(Comparison Operator);

} // namespace lifecycle
