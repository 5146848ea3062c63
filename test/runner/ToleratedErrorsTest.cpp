// With --no-build, an error costs only what it touches.

#include "runner/BareCheckout.h"
#include "llvm/Support/JSON.h"

namespace lifecycle::test {
namespace {

using testing::HasSubstr;
using ToleratedErrors = BareCheckout;

/// Keeps the share of functions that are read whole above half.
constexpr const char *IntactFunctions =
    "int one(void) { return 1; }\nint two(void) { return 2; }\n"
    "int three(void) { return 3; }\nint four(void) { return 4; }\n";

/// A class that detaches its thread, unless \p Destructor joins it.
std::string pollerWith(const std::string &Destructor,
                       const std::string &Members = "",
                       const std::string &Loop = "",
                       const std::string &Bases = "") {
  return "#include <missing/library.h>\n#include <pthread.h>\n"
         "class Poller " +
         Bases +
         " {\n"
         "public:\n"
         "  Poller() { pthread_create(&thread, nullptr, [](void *p) -> void * "
         "{\n"
         "    auto *self = static_cast<Poller *>(p);\n"
         "    while (!self->quit) { ++self->count; " +
         Loop +
         " }\n"
         "    return nullptr; }, this); }\n"
         "  ~Poller() { quit = true; " +
         Destructor +
         " }\n"
         "private:\n" +
         Members +
         "\n"
         "  pthread_t thread;\n  volatile bool quit = false;\n  int count = "
         "0;\n"
         "};\n" +
         IntactFunctions;
}

TEST_F(ToleratedErrors, TheRestOfTheFunctionAndOfTheFileIsJudged) {
  write("worker.c", "#include <missing/log.h>\n" +
                        worker("log_t entry; log_write(&entry, LOG_DONE);") +
                        "log_t *open_log(log_level level) { return 0; }\n" +
                        IntactFunctions);
  const RunnerResult Result = lint();
  EXPECT_THAT(Result, hasFindings(1));
  EXPECT_THAT(Result.Err, HasSubstr("75% of 8 functions read whole (missing: "
                                    "missing/log.h)"));
  EXPECT_THAT(lint().Err, HasSubstr("75% of 8")) << "from the cache";
}

TEST_F(ToleratedErrors, AClassIsJudgedThoughPartsOfItAreBroken) {
  write("poller.cpp", pollerWith("lib::log() << 1;", "lib::Logger logger;",
                                 "lib::trace(LEVEL);"));
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(ToleratedErrors, AStopThatDidNotParseIsNotMissingInC) {
  for (const char *Stop : {
           "pthread_join(w->thread, UNDECLARED);",
           "lib_result r = pthread_join(w->thread, 0);",
           "if (LIB_READY) pthread_join(w->thread, 0);",
           "LIB_FOREACH(item, list) { pthread_join(w->thread, 0); }",
           "lib_finish((lib_object *)w);",
           "switch (w->quit) { case 1: LIB_JOIN(w->thread, LIB_NOW); }",
           "if (w->quit) return LIB_VOID(pthread_join(w->thread, 0), x y);",
       }) {
    write("worker.c", worker(Stop) + IntactFunctions);
    const RunnerResult Result = lint();
    EXPECT_THAT(Result, hasFindings(0)) << Stop;
    EXPECT_EQ(Result.count("clean"), 0U) << Stop;
  }
}

TEST_F(ToleratedErrors, AStopThatDidNotParseIsNotMissingInCxx) {
  const std::string Joins = "pthread_join(thread, nullptr);";
  const std::string Helper =
      "int finish() { quit = true; return " + Joins + " }";
  for (const std::string &Source : {
           pollerWith("lib::join(thread);"),
           pollerWith("lib::Guard guard(this);",
                      "public: " + Helper + " private:"),
           pollerWith("lib::check(finish());", Helper),
           pollerWith("for (auto &each : lib::all()) " + Joins),
           pollerWith("lib::later([&] { " + Joins + " });"),
           pollerWith("end({});", "void end(lib::Why) { " + Joins + " }"),
           pollerWith("", "lib::Joiner joiner{thread};"),
           pollerWith("", "", "", ": public lib::Service"),
       }) {
    write("poller.cpp", Source);
    EXPECT_THAT(lint(), hasFindings(0)) << Source;
  }
}

TEST_F(ToleratedErrors, AStopInABrokenFunctionOfAnotherFileIsNotMissing) {
  write("worker.c", worker("") + IntactFunctions);
  write("reaper.c", "void reap(worker_t *w) { pthread_join(w->thread, 0); }\n");
  const RunnerResult Result = lint({"--undecided"});
  EXPECT_THAT(Result, hasFindings(0));
  EXPECT_THAT(Result.output(), HasSubstr("code that did not parse"));
}

TEST_F(ToleratedErrors, ANamesakeInBrokenCodeExcusesNothing) {
  write("poller.cpp", pollerWith(""));
  for (const char *Other : {
           "void other(int thread) { lib::join(thread); }",
           "void other() { lib::join(thread); }",
           "struct Other { int thread; void end() { lib::join(thread); } };",
       }) {
    write("other.cpp", Other);
    EXPECT_THAT(lint(), hasFindings(1)) << Other;
  }
}

TEST_F(ToleratedErrors, AHandlerThatDidNotParseIsNotMissing) {
  const auto Service = [](const std::string &Setup) {
    return "#include <unistd.h>\n" + worker(Join) + IntactFunctions +
           "struct worker the;\nint main(void) {\n"
           "  worker_start(&the);\n" +
           Setup + "  while (1) sleep(1);\n}\n";
  };
  write("main.c", Service(""));
  EXPECT_THAT(lint(), hasFindings(1));
  write("main.c", Service("lib_watch(LIB_TERMINATE);\n"));
  EXPECT_THAT(lint(), hasFindings(0));
}

TEST_F(ToleratedErrors, ReadingUnderHalfFailsTheRun) {
  write("worker.c", "#include <lib.h>\n"
                    "int whole(void) { return 1; }\n"
                    "int broken(lib_t *l) { return l->x; }\n");
  EXPECT_THAT(lint(), hasFindings(0));
  write("more.c", "#include <lib.h>\nint more(void) { return LIB_X; }\n");
  for (const Command &Extra : {Command{}, {"--allow-parse-errors"}}) {
    const RunnerResult Result = lint(Extra);
    EXPECT_EQ(Result.ExitCode, 2);
    EXPECT_THAT(Result.Err, HasSubstr("under half"));
    EXPECT_THAT(Result.Err, HasSubstr("(missing: lib.h)"));
  }
}

TEST_F(ToleratedErrors, InstallingAHeaderIsNoticed) {
  const std::string Prefix = Directory.path("prefix");
  writeFile(Prefix + "/other.h", "");
  write("worker.c", "#include <lib.h>\n" +
                        worker("pthread_detach(w->thread + LIB_ZERO * 0);") +
                        "int zero(void) { return LIB_ZERO; }\n" +
                        IntactFunctions);
  const Command Arguments{"--extra-arg=-isystem" + Prefix};
  EXPECT_THAT(lint(Arguments).Err, HasSubstr("75% of 8"));
  writeFile(Prefix + "/lib.h", "#define LIB_ZERO 0\n");
  EXPECT_THAT(lint(Arguments).Err, HasSubstr("100% of 8"));
}

TEST_F(ToleratedErrors, InstallingAHeaderThatALibraryLacksIsNoticed) {
  const std::string Prefix = Directory.path("prefix");
  writeFile(Prefix + "/lib.h", "#include <base.h>\n");
  write("worker.c", "#include <lib.h>\n" + worker(Join) +
                        "int zero(void) { return BASE_ZERO; }\n");
  const Command Arguments{"--extra-arg=-isystem" + Prefix};
  EXPECT_THAT(lint(Arguments).Err, HasSubstr("75% of 4"));
  writeFile(Prefix + "/base.h", "#define BASE_ZERO 0\n");
  EXPECT_THAT(lint(Arguments).Err, HasSubstr("100% of 4"));
}

TEST_F(ToleratedErrors, AnIncludeThroughAMissingDirectoryIsCached) {
  write("generated/README", "");
  write("src/worker.c",
        "#include \"missing/../../generated/table.h\"\n" + worker(Join));
  lint();
  EXPECT_EQ(lint().count("cache hit"), 1U);
  write("src/missing/README", "");
  EXPECT_EQ(lint().count("cache hit"), 0U);
}

TEST_F(ToleratedErrors, SourcesThatShareTheirHeadersParseAsTheyDoAlone) {
  for (const std::string Name : {"a", "b", "c"})
    write(Name + ".cpp", "#include <string>\n#include <pthread.h>\nnamespace " +
                             Name + " {\n" + pollerWith("lib::log();") + "}\n");
  const RunnerResult Shared = lint();
  EXPECT_THAT(Shared, hasFindings(3));
  EXPECT_THAT(Shared.Err, HasSubstr("83% of 18 functions"));
}

TEST_F(ToleratedErrors, SarifHasTheCountsAndTheFirstError) {
  write("worker.c", worker("int x = UNDECLARED;"));
  const RunnerResult Result = lint({"--format=sarif"});
  const llvm::json::Value Log = llvm::cantFail(llvm::json::parse(Result.Out));
  const llvm::json::Object &Run =
      *Log.getAsObject()->getArray("runs")->front().getAsObject();
  EXPECT_EQ(
      *Run.getObject("properties")->get("functions"),
      llvm::json::Value(llvm::json::Object{{"total", 3}, {"readWhole", 2}}));
  EXPECT_THAT(Result.Out, HasSubstr("undeclared identifier 'UNDECLARED'"));
}

TEST_F(ToleratedErrors, NoFixEditsABrokenFunction) {
  write("poller.cpp", pollerWith(""));
  EXPECT_EQ(lint({"--fix"}).count("fixed"), 1U);
  const std::string Broken = pollerWith("lib::log();");
  write("poller.cpp", Broken);
  EXPECT_THAT(lint({"--fix"}), hasFindings(1));
  EXPECT_EQ(readFile(Root + "/poller.cpp"), Broken);
}

} // namespace
} // namespace lifecycle::test
