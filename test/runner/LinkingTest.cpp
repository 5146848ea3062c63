// Calls resolve across files, and namesakes stay apart.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

class Linking : public PollerProject {
protected:
  /// A service whose `main` calls `install`, which \p Install defines.
  static std::string service(const std::string &Install) {
    return "#include <signal.h>\n#include <unistd.h>\n#include \"poller.h\"\n"
           "static volatile sig_atomic_t done;\n"
           "static void quit(int) { done = 1; }\n" +
           Install + R"(
int main() {
  install();
  Poller poller;
  poller.start();
  while (!done)
    sleep(1);
  poller.stop();
}
)";
  }

  /// Of two programs, only one handles SIGTERM, whichever comes first.
  void expectProgramsStayApart(const std::string &Before,
                               const std::string &After) const {
    compileWith("-DJOINS", {"a.cpp", "b.cpp"});
    for (const auto &[Good, Bad] :
         {std::pair("a.cpp", "b.cpp"), std::pair("b.cpp", "a.cpp")}) {
      write(Good, service(Before + "void install() { signal(SIGTERM, quit); }" +
                          After));
      write(Bad, service(Before + "void install() {}" + After));
      EXPECT_TRUE(reportsIn(lint(), {Bad}));
    }
  }

  /// Of two classes named Worker, only one ends its thread.
  void expectClassesStayApart(const std::string &Before,
                              const std::string &After) const {
    compileWith("-DJOINS", {"a.cpp", "b.cpp"});
    const std::string Source =
        "#include <pthread.h>\n" + Before + leakyClass("Worker") + After;
    for (const auto &[Good, Bad] :
         {std::pair("a.cpp", "b.cpp"), std::pair("b.cpp", "a.cpp")}) {
      write(Bad, Source);
      write(Good, Source);
      replace(Good, "stop() {}",
              "stop() { on_ = false; pthread_join(id_, nullptr); }");
      EXPECT_TRUE(reportsIn(lint(), {Bad}));
    }
  }
};

TEST_F(Linking, StaticFunctions) { expectProgramsStayApart("static ", ""); }

TEST_F(Linking, FunctionsInAnonymousNamespaces) {
  expectProgramsStayApart("namespace { ", " }");
}

TEST_F(Linking, ExternalFunctionsOfDifferentPrograms) {
  expectProgramsStayApart("", "");
}

TEST_F(Linking, ClassesInAnonymousNamespaces) {
  expectClassesStayApart("namespace {\n", "}\n");
}

TEST_F(Linking, ClassesOfDifferentPrograms) {
  expectClassesStayApart("", "int main() {}\n");
}

TEST_F(Linking, StaticFunctionsInFilesOfTheSameName) {
  write("a/main.cpp",
        service("static void install() { signal(SIGTERM, quit); }"));
  write("b/main.cpp", service("static void install() {}"));
  compileWith("-DJOINS -I.", {"a/main.cpp", "b/main.cpp"});
  EXPECT_TRUE(reportsIn(lint(), {"b/main.cpp"}));
}

TEST_F(Linking, AVirtualCallReachesAnOverrideInAnotherFile) {
  replace("poller.h", "private:", "protected:\n  virtual void onHalt() = 0;");
  write("derived.h", "#include \"poller.h\"\n"
                     "class Derived : public Poller { void onHalt(); };\n");
  replace("stop.cpp", "false;", "false; onHalt();");
  write("derived.cpp",
        "#include \"derived.h\"\nvoid Derived::onHalt() { on_ = false; }\n");
  compileWith("", {"derived.cpp"});
  EXPECT_TRUE(reportsTheFault(lint()));
  replace("derived.cpp", "on_ = false", "pthread_join(id_, nullptr)");
  EXPECT_TRUE(isClean(lint()));
}

} // namespace
} // namespace lifecycle::test
