// What the model understood of one class, in words.
#pragma once

#include "findings/Finding.h"
#include "program/Settings.h"

namespace lifecycle {

/// Returns indented lines about each class or main named \p Name: its resources
/// or, with \p AsEvents, all its events.
std::vector<Note>
explain(const Program &Facts, StringRef Name, bool AsEvents,
        llvm::function_ref<const Settings &(StringRef File)> OptionsFor);

} // namespace lifecycle
