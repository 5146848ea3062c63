// How much analysis one subject gets.
#pragma once

#include <cstddef>

namespace lifecycle {

struct Effort {
  /// Calls that lead further than this from the subject count as unseen.
  unsigned Reach;
  /// Nodes evaluated in one pass; also the steps in all traces.
  size_t Steps;
  /// Whether calls that only deal in plain data are followed.
  bool FollowsData = false;
};

/// A class whose surroundings are too large is judged on less of them. Only the
/// last attempt has room for a class that is itself very large.
inline constexpr Effort Attempts[] = {
    {16, 30'000, true}, {6, 60'000}, {3, 100'000}, {1, 3'000'000}};

inline constexpr Effort AttemptsOnMain[] = {
    {~0U, 100'000, true}, {8, 200'000}, {4, 3'000'000}};

} // namespace lifecycle
