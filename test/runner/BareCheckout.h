#pragma once

#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {

/// A Git repository with sources, and with no database or configuration.
class BareCheckout : public testing::Test {
protected:
  BareCheckout() {
    write("README", "");
    runChecked({"git", "init", "--quiet", Root});
  }

  void write(const std::string &Path, const std::string &Text) const {
    writeFile(Root + "/" + Path, Text);
  }
  RunnerResult lint(Command Arguments = {}) const {
    Arguments.insert(Arguments.begin(), "--no-build");
    return runRunner(Root, Arguments, Root);
  }

  /// C with a thread that `name_stop` ends by running \p Stop.
  static std::string worker(const std::string &Stop,
                            const std::string &Name = "worker") {
    return "#include <pthread.h>\n"
           "#include <stdlib.h>\n"
           "struct " +
           Name +
           " { pthread_t thread; _Atomic int quit; };\n"
           "static void *" +
           Name +
           "_run(void *p) {\n"
           "  struct " +
           Name +
           " *w = p;\n"
           "  while (!w->quit) {}\n"
           "  return 0;\n"
           "}\n"
           "void " +
           Name + "_start(struct " + Name +
           " *w) {\n"
           "  pthread_create(&w->thread, 0, " +
           Name +
           "_run, w);\n"
           "}\n"
           "void " +
           Name + "_stop(struct " + Name +
           " *w) {\n"
           "  w->quit = 1;\n" +
           Stop +
           "\n"
           "  free(w);\n"
           "}\n";
  }
  static constexpr const char *Join = "pthread_join(w->thread, 0);";

  TemporaryDirectory Directory;
  const std::string Root = Directory.path("caf\xC3\xA9 project");
};

MATCHER_P(hasFindings, Count, "") {
  *result_listener << arg.output();
  return arg.Findings.size() == static_cast<size_t>(Count) &&
         arg.ExitCode == (Count == 0 ? 0 : 1);
}

} // namespace lifecycle::test
