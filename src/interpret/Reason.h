// Why something could not be decided.
#pragma once

#include "facts/Facts.h"

namespace lifecycle {

enum class Reason : uint8_t {
  /// A function with no visible body can reach it.
  UnseenBody,
  /// A virtual call or a function object has no known target.
  UnknownCallee,
  /// It is passed to a library call whose name suggests that it ends something.
  Uncatalogued,
  /// It is public, returned or stored outside, where unknown code may use it.
  HandedOut,
  /// The access path may stand for several objects.
  ManyObjects,
  /// The fault lies behind a test whose outcome is not known.
  UnknownGuard,
  /// The shutdown sleeps first, and the work may be what wakes it.
  Handshake,
  /// A limit was reached, and the mod/ref summary does not rule the action out.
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
