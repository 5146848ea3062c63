// Path-sensitive verdicts for each handle that its owner ends.
#pragma once

#include "model/ResultTable.h"

namespace lifecycle {

struct HandlePaths {
  const Resource &Of;
  /// Whether every path ends the resource; nullopt if no code ends it.
  std::optional<Verdict> Ended;
  /// Whether each call is made in a state of the handle that allows it.
  std::optional<Verdict> Valid;
};

std::vector<HandlePaths> followHandles(const RootModel &Model);

} // namespace lifecycle
