// What `cmake --install` and the .deb hold, at work on another project.

#include "adoption/Installation.h"
#include "runner/PollerProject.h"
#ifdef LIFECYCLE_CLANGD
#include "clangd/Editor.h"
#include "llvm/Support/Regex.h"
#endif

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

auto isTheLeak() {
  return ElementsAre(testing::Field(&Finding::Check, "lifecycle-missing-stop"));
}

void expectProgramsWork(const std::string &Prefix) {
  // <stddef.h> is one of Clang's built-in headers.
  const ScratchProject Project(
      {.Files = {{"a.cpp", "#include <pthread.h>\n#include <stddef.h>\n" +
                               leakyClass("Leaky")}}});
  const auto FindingsOf = [&](const Command &Arguments) {
    return parseFindings(run(Arguments).Out, Project.root());
  };
  const std::string Runner = Prefix + "/bin/lifecycle-tidy";
  EXPECT_THAT(FindingsOf({Runner, "-p", Project.root()}), isTheLeak());

  const std::string Plugin = Prefix + "/lib/liblifecycle-tidy.so";
  EXPECT_EQ(runChecked({Runner, "--plugin-path"}), Plugin + "\n");
  EXPECT_THAT(FindingsOf({LIFECYCLE_CLANG_TIDY, "--load=" + Plugin,
                          Project.sources().front()}),
              isTheLeak());
#ifdef LIFECYCLE_CLANGD
  EXPECT_THAT(
      Editor(Project, "a.cpp", Prefix + "/bin/lifecycle-clangd").findings(),
      isTheLeak());
#endif
}

void expectOnlyTheProduct(const std::string &Prefix) {
  for (const std::string &Program : listDirectory(Prefix + "/bin"))
    EXPECT_THAT(fs::path(Program).filename().string(),
                testing::AnyOf("lifecycle-tidy", "lifecycle-clangd"));
  EXPECT_THAT(
      listDirectory(Prefix + "/lib"),
      ElementsAre(Prefix + "/lib/cmake", Prefix + "/lib/liblifecycle-tidy.so"));
  EXPECT_TRUE(fs::exists(Prefix + "/share/doc/lifecycle-tidy/docs/ci.md"));
}

void expectNoTiesToTheBuild(const std::string &Prefix) {
  for (const std::string &Program : listDirectory(Prefix + "/bin"))
    EXPECT_THAT(runChecked({"readelf", "--dynamic", Program}),
                testing::Not(testing::ContainsRegex("path: .*(\\[:|::|:])")))
        << "an empty entry in the RPATH stands for the current directory";
#ifdef NDEBUG // Assertions name their source files.
  const ProcessResult Found = run({"grep", "-rlF", "-e", LIFECYCLE_SOURCE_DIR,
                                   "-e", LIFECYCLE_BINARY_DIR, Prefix});
  EXPECT_EQ(Found.ExitCode, 1) << Found.output();
#endif
}

void expectNoDeadLinks(const std::string &Prefix) {
  const llvm::Regex Link(R"(\]\(([^):#]+)[#)])");
  unsigned Links = 0;
  for (const fs::path &Page :
       fs::recursive_directory_iterator(Prefix + "/share/doc")) {
    const std::string Text =
        Page.extension() == ".md" ? readFile(Page.string()) : "";
    llvm::SmallVector<llvm::StringRef> Parts;
    for (llvm::StringRef Rest = Text; Link.match(Rest, &Parts); ++Links) {
      // A lambda in an example looks like a link.
      if (Parts[1].find_first_of(" &*") == llvm::StringRef::npos &&
          Parts[1].find_first_of("./") != llvm::StringRef::npos)
        EXPECT_TRUE(fs::exists(Page.parent_path() / Parts[1].str()))
            << Page << " links to " << Parts[1].str();
      Rest = Rest.substr(Parts[0].end() - Rest.begin());
    }
  }
  EXPECT_GT(Links, 0U);
}

TEST(Install, AMovedInstallationWorks) {
  const TemporaryDirectory Scratch;
  const std::string Prefix = installAndMove(Scratch);
  expectProgramsWork(Prefix);
  expectOnlyTheProduct(Prefix);
  expectNoTiesToTheBuild(Prefix);
  expectNoDeadLinks(Prefix);
}

TEST(Install, TheDebianPackageWorksAndNamesWhatItNeeds) {
  const TemporaryDirectory Scratch;
  const char *Config = LIFECYCLE_BINARY_DIR "/CPackConfig.cmake";
  runChecked({"cpack", "--config", Config, "-B", Scratch.path("out")});
  const std::string Package = listDirectory(Scratch.path("out")).back();
  ASSERT_THAT(Package, testing::EndsWith(".deb"));

  const std::string Depends =
      runChecked({"dpkg-deb", "-f", Package, "Depends"});
  for (const char *Needed : {"clang-tidy-" LIFECYCLE_LLVM_VERSION,
                             "libclang-common-" LIFECYCLE_LLVM_VERSION "-dev",

                             "libllvm" LIFECYCLE_LLVM_VERSION, "libstdc++6"})
    EXPECT_THAT(Depends, HasSubstr(Needed));

  runChecked({"dpkg-deb", "-x", Package, Scratch.path("root")});
  const std::string Prefix = Scratch.path("root/usr");
  expectProgramsWork(Prefix);
  expectOnlyTheProduct(Prefix);
  expectNoTiesToTheBuild(Prefix);
}

} // namespace
} // namespace lifecycle::test
