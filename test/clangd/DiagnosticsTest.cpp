// The checks as an editor shows them.

#include "clangd/Editor.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string FlagWithoutJoin = R"(#include <atomic>
#include <thread>
#include <filesystem>
class Poller {
public:
  void start() {
    worker_ = std::thread([this] { while (!stopping_) {} });
  }
  void stop() {
    stopping_ = true;
  }

private:
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
)";

/// A class with \p Members, whose start() is in another file.
std::string header(const std::string &Members) {
  return "#pragma once\n#include <pthread.h>\n"
         "class Poller {\npublic:\n  void start();\n" +
         Members + "\nprivate:\n  pthread_t worker_;\n};\n";
}

const std::string Start = R"(#include "poller.h"
void *run(void *) { return nullptr; }
void Poller::start() { pthread_create(&worker_, nullptr, run, nullptr); }
)";

ProjectContents poller(const std::string &Header,
                       const std::string &Source = Start) {
  return {.Files = {{"poller.h", Header}, {"poller.cpp", Source}}};
}

TEST(Clangd, AQuickFixClearsTheFinding) {
  const ScratchProject Project({.Files = {{"poller.cpp", FlagWithoutJoin}}});
  Editor Open(Project, "poller.cpp");
  ASSERT_THAT(Open.findings(), only("missing-wait"));
  EXPECT_THAT(Open.findings()[0].Notes, Not(IsEmpty()));

  Open.applyQuickFix();
  EXPECT_THAT(Open.text(), HasSubstr("worker_.join();"));
  EXPECT_THAT(Open.errors(), IsEmpty());
  EXPECT_THAT(Open.findings(), IsEmpty());
}

TEST(Clangd, AFaultAppearsAsItIsTypedButNotWhileHalfTyped) {
  const ScratchProject Project(poller(
      header("  void stop();"),
      Start + "void Poller::stop() { pthread_join(worker_, nullptr); }\n"));
  Editor Open(Project, "poller.cpp");
  EXPECT_THAT(Open.findings(), IsEmpty());
  Open.replace("pthread_join(worker_, nullptr);", "pthread_jo");
  EXPECT_THAT(Open.findings(), IsEmpty());
  Open.replace("pthread_jo", "");
  Open.settle();
  EXPECT_THAT(Open.findings(), only("missing-stop"));
}

TEST(Clangd, AStopThatIsInlineInTheHeaderIsNotMissing) {
  for (const std::string Name : {"void stop()", "~Poller()"}) {
    const ScratchProject Project(
        poller(header(Name + " { pthread_join(worker_, nullptr); }")));
    const Editor Open(Project, "poller.cpp");
    EXPECT_THAT(Open.errors(), IsEmpty());
    EXPECT_THAT(Open.findings(), IsEmpty());
  }
}

TEST(Clangd, AHeaderAloneIsJudgedOnlyOnTheBodiesThatItHas) {
  const ScratchProject Project(poller(header(
      "  void begin(void *(*f)(void *)) { pthread_create(&worker_, 0, f, 0); "
      "}\n  void stop();")));
  std::filesystem::remove(Project.root() + "/compile_commands.json");
  writeFile(Project.root() + "/compile_flags.txt", "-xc++\n");
  Editor Open(Project, "poller.h");
  EXPECT_THAT(Open.errors(), IsEmpty());
  EXPECT_THAT(Open.findings(), IsEmpty());
  Open.replace("  void start();\n", "");
  Open.replace("stop();", "stop() {}");
  EXPECT_THAT(Open.findings(), only("missing-stop"));
}

/// The fault is the order of the members, so the finding is in the header.
ProjectContents misordered(const std::string &Comment) {
  return poller("#include <thread>\n#include <vector>\n"
                "class Poller {\npublic:\n  void start();\n"
                "private:\n  std::jthread worker_;\n"
                "  std::vector<int> seen_;" +
                    Comment + "\n};\n",
                R"(#include "poller.h"
void Poller::start() {
  worker_ = std::jthread([this](std::stop_token token) {
    while (!token.stop_requested())
      seen_.push_back(1);
  });
}
)");
}

TEST(Clangd, AFindingInAHeaderShowsAtItsNote) {
  const ScratchProject Project(misordered(""));
  const std::vector<Finding> Found = Editor(Project, "poller.cpp").findings();
  ASSERT_THAT(Found, only("shutdown-order"));
  EXPECT_EQ(Found[0].Warning.Line, 5U);
  EXPECT_THAT(Found[0].Notes, Contains(Field(&Remark::File, "poller.h")));
}

TEST(Clangd, NolintInTheHeaderHidesItsFinding) {
  const ScratchProject Project(misordered(" // NOLINT(lifecycle-*)"));
  EXPECT_THAT(Editor(Project, "poller.cpp").findings(), IsEmpty());
}

TEST(Clangd, AnErrorInAHeaderSilencesTheChecks) {
  const ScratchProject Sound(poller(header("")));
  ASSERT_THAT(Editor(Sound, "poller.cpp").findings(), Not(IsEmpty()));
  for (const std::string &Header :
       {header("  ~Pollr();"), header("  Unknown guard_;"),
        header("  int count_ = unknown();"),
        header("") + "#include \"absent.h\"\n"}) {
    const ScratchProject Project(poller(Header));
    const Editor Open(Project, "poller.cpp");
    EXPECT_THAT(Open.errors(), Not(IsEmpty())) << Header;
    EXPECT_THAT(Open.findings(), IsEmpty()) << Header;
  }
}

TEST(Clangd, AnInvalidOptionIsShown) {
  const ScratchProject Project(
      {.Files = {{"a.cpp", "int a;\n"}},
       .Options = {{"lifecycle.StrictMode", "perhaps"}}});
  EXPECT_THAT(Editor(Project, "a.cpp").errors(),
              ElementsAre(HasSubstr("'lifecycle.StrictMode'")));
}

TEST(Clangd, AnEditedCatalogIsReadAgain) {
  const ScratchProject Project(
      {.Files = {{"a.cpp", "int a;\n"}, {"own.yaml", "version: 1\n"}},
       .Options = {{"lifecycle.Catalogs", "own.yaml"}}});
  Editor Open(Project, "a.cpp");
  EXPECT_THAT(Open.errors(), IsEmpty());
  writeFile(Project.root() + "/own.yaml", "version: 1\nnonsense: 1\n");
  Open.setText("int b;\n");
  EXPECT_THAT(Open.errors(), ElementsAre(HasSubstr("own.yaml")));
}

} // namespace
} // namespace lifecycle::test
