// Why something could not be decided.
#pragma once

#include "facts/Facts.h"

namespace lifecycle {

enum class Reason : uint8_t {
  /// A function with no visible body can reach it.
  UnseenBody,
  /// A virtual call or a function object has no known target.
  UnknownCallee,
  /// A library call that sounds like an end is given it.
  Uncatalogued,
  /// It is public, returned or stored outside, in an open world.
  HandedOut,
  /// The access path may stand for several objects.
  ManyObjects,
  /// The fault lies behind a test whose outcome is not known.
  UnknownGuard,
  /// The shutdown sleeps first, and the work may be what wakes it.
  Handshake,
  /// A bound was met, and the mod/ref summary does not rule the action out.
  Limit,
  /// Code that did not parse names it.
  Unparsed,
};

/// The bounds that keep the analysis finite.
enum class Bound : uint8_t {
  Budget,
  CallDepth,
  PathDepth,
  Temporaries,
  Contexts,
  Wrapping,
  Passes,
  Steps,
};

} // namespace lifecycle
