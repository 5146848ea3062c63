// What the paths through the code do to each handle that its owner ends.
#pragma once

#include "model/ResultTable.h"

namespace lifecycle {

struct HandlePaths {
  const Resource &Of;
  /// Whether every path comes to its end; nothing if it has none.
  std::optional<Verdict> Ended;
  /// Whether each call meets it in a state that allows the call.
  std::optional<Verdict> Valid;
};

std::vector<HandlePaths> followHandles(const RootModel &Model);

} // namespace lifecycle
