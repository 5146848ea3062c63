// Why a question about the code stays open.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

struct Doubt {
  Reason Why = Reason::UnseenBody;
  Location At;
  /// The function that may do it, where one is known.
  StringRef Suspect;
  /// The step that raises it, if it is one of the root's.
  const Step *By = nullptr;
};

} // namespace lifecycle
