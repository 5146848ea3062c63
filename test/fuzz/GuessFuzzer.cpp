// Gives one text to each reader with which --no-build guesses a project's
// flags.
#include "runner/guess/StandIns.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  using namespace lifecycle;
  static const Installed System;
  const Checkout Project{"/project", {}, {}};
  const std::string Text(Data, Size);

  BuildFiles Scripts(Project, System);
  for (const char *Name :
       {"CMakeLists.txt", "Makefile", "configure.ac", "meson.build"})
    Scripts.read(Project.Root + "/" + Name, Text, System);
  Scripts.flagsFor("/project/main.cpp");

  const Directives Scanned = scanDirectives(Text);
  StandIns(Project, Scanned, Scripts, System).fillTemplate(Text);
  parsePackage("input", Text, "/usr/lib/pkgconfig");
  return 0;
}
