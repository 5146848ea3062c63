#pragma once

#include "support/ScratchProject.h"

namespace lifecycle::test {

/// The example service in its "faulty" or "mended" form, as `reminders.cpp`,
/// with the `.clang-tidy` that the demo uses.
inline ProjectContents exampleProject(llvm::StringRef Form) {
  const std::string Examples = LIFECYCLE_SOURCE_DIR "/examples/";
  return {
      .Files = {{"reminders.cpp", readFile(Examples + Form + "/reminders.cpp")},
                {".clang-tidy", readFile(Examples + ".clang-tidy")}},
      .Packages = {"sqlite3"}};
}

} // namespace lifecycle::test
