// Files that users wrote for the first release must work in every later one.

#include "support/ClangTidy.h"
#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr llvm::StringLiteral Acme = R"(namespace acme {
struct Metronome {
  template <typename F> void every(int seconds, F action);
  void mute();
  void settle();
};
struct Link;
void dial(const char *peer, Link **link);
void send(Link *link);
void hangUp(Link *link);
void spin();
}
)";

/// One fault for each check. All but two are known only through the catalog.
constexpr llvm::StringLiteral Service = R"(#include "acme.h"
#include <atomic>
#include <thread>
namespace shop {
class Pulse {
public:
  void ignite() { beat_.every(5, [this] { ++beats_; }); }
  void douse() {}
private:
  int beats_ = 0;
  acme::Metronome beat_;
};
class Mailer {
public:
  void start() { worker_ = std::thread([this] { while (!done_) {} }); }
  void stop() { done_ = true; }
private:
  std::atomic<bool> done_{false};
  std::thread worker_;
};
class Indexer {
public:
  void start() { worker_ = std::thread([this] { while (!done_) {} }); }
  void stop() { worker_.join(); }
private:
  std::atomic<bool> done_{false};
  std::thread worker_;
};
class Uploader {
public:
  void ignite() {
    acme::dial("archive", &link_);
    beat_.every(5, [this] { acme::send(link_); });
  }
  void douse() {
    acme::hangUp(link_);
    beat_.mute();
    beat_.settle();
  }
private:
  acme::Link *link_ = nullptr;
  acme::Metronome beat_;
};
}
int main() {
  shop::Uploader uploader;
  uploader.ignite();
  acme::spin();
  uploader.douse();
}
)";

std::string released(const std::string &Name) {
  return readFile(LIFECYCLE_SOURCE_DIR "/test/released/version-1/" + Name);
}

auto reports(const std::string &Check, const std::string &Text) {
  return AllOf(
      Field(&Finding::Check, "lifecycle-" + Check),
      Field(&Finding::Warning, Field(&Remark::Message, HasSubstr(Text))));
}

class VersionOne : public testing::Test {
protected:
  const ScratchProject Project{
      {.Files = {{"src/acme.h", Acme.str()},
                 {"src/service.cpp", Service.str()},
                 {"catalog.yaml", released("catalog.yaml")},
                 {"baseline.json", released("baseline.json")}},
       .Options = {{"lifecycle.Catalogs", "catalog.yaml"}}}};
};

TEST(LaterKeysOfVersionOne, ACatalogOpensWholeAndTakesEffect) {
  const ScratchProject Project{
      {.Files = {{"src/acme.h",
                  "namespace acme { struct Strand {\n"
                  "  void spawn(void (*body)()); void result(); }; }\n"},
                 {"src/job.cpp", "#include \"acme.h\"\n"
                                 "class Job { acme::Strand strand_;\n"
                                 "  static void work() {} public:\n"
                                 "  Job() { strand_.spawn(work); }\n"
                                 "  void stop() { strand_.result(); }\n"
                                 "  ~Job() { stop(); } };\n"},
                 {"catalog.yaml", released("catalog-with-later-keys.yaml")}},
       .Options = {{"lifecycle.Catalogs", "catalog.yaml"}}}};
  EXPECT_THAT(lintWithRunner(Project),
              testing::ElementsAre(reports("invalid-transition", "'strand_'")));
}

TEST_F(VersionOne, ACatalogOpensWholeAndTakesEffect) {
  const auto AreTheFaults = testing::UnorderedElementsAre(
      reports("missing-stop", "metronome 'beat_'"),
      reports("missing-wait", "'worker_'"),
      reports("shutdown-hang", "'worker_'"),
      reports("shutdown-order", "'link_'"),
      reports("missing-shutdown-hook", "SIGTERM"));
  EXPECT_THAT(lintWithRunner(Project), AreTheFaults);
  EXPECT_THAT(lintWithPlugin(Project), AreTheFaults);
}

TEST_F(VersionOne, ABaselineSilencesAFindingOfEachCheck) {
  const RunnerResult Result =
      runRunner(Project.root(), {"--baseline=baseline.json"}, Project.root());
  EXPECT_EQ(Result.ExitCode, 0) << Result.output();
  EXPECT_THAT(Result.Findings, IsEmpty());
  EXPECT_EQ(Result.count("in the baseline"), 5U);
  EXPECT_EQ(Result.count("stale"), 0U);
}

} // namespace
} // namespace lifecycle::test
