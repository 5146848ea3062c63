// The reason why the analysis cannot answer a question about the code.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

struct Doubt {
  Reason Why = Reason::UnseenBody;
  Location At;
  /// The function that may perform the action in question, if known.
  StringRef Suspect;
  /// The step that causes the doubt, if it is one of the root's steps.
  const Step *By = nullptr;
};

} // namespace lifecycle
