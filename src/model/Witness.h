// One path through visible code, as the steps that decide it.
#pragma once

#include "facts/Facts.h"

namespace lifecycle {

struct PathStep {
  enum Form : uint8_t {
    /// A user of the owner calls the method Name.
    Enters,
    Starts,
    StartFails,
    Ends,
    Detaches,
    Holds,
    Fails,
    /// The work itself writes the variable Name.
    WorkWrites,
    Returns,
    Throws,
    Jumps,
    /// The function Name frees the struct that holds the handle.
    Frees,
  };

  Form Kind = Enters;
  Location At;
  StringRef Name = {};
};

using Witness = std::vector<PathStep>;

} // namespace lifecycle
