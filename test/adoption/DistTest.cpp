// The archive and the wheel, packed from the build under test.

#include "adoption/HookProject.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;

class Dist : public HookProject {
protected:
  void pack() const {
    writeFile(Scratch.path("licences/llvm"), "its licence");
    // Debian's clangd needs gRPC; ./dev dist builds one that does not.
    const char *Packer = LIFECYCLE_SOURCE_DIR "/packaging/pack.py";
    runChecked({Packer, LIFECYCLE_BINARY_DIR, Scratch.path("licences"),
                Scratch.path("dist"), "--runner-only"});
  }

  std::string packed(llvm::StringRef Suffix) const {
    for (const std::string &Path : listDirectory(Scratch.path("dist")))
      if (llvm::StringRef(Path).take_back(Suffix.size()) == Suffix)
        return Path;
    throw std::runtime_error("nothing was packed as " + Suffix.str());
  }

  void expectToWorkOnItsOwnHeaders(const std::string &Prefix) const {
    const Command Lint =
        onMachine({Prefix + "/bin/lifecycle-tidy", "--no-cache"});
    EXPECT_TRUE(isRefused(run(Lint), "[lifecycle-missing-wait]"));
    EXPECT_EQ(readFile(Prefix + "/share/doc/lifecycle-tidy/licences/llvm"),
              "its licence");
    writeFile(Prefix + "/lib/lifecycle-tidy/clang/include/stddef.h",
              "#error its own\n");
    EXPECT_TRUE(isRefused(run(Lint), "its own"));
  }

  /// The glibc of the wheel's tag, for programs that need the symbol \p
  /// Version.
  ProcessResult glibcFor(const std::string &Version) const {
    addProgram("objdump", "printf '  0x1 0x00 02 %s\\n' GLIBC_2.17 " + Version);
    const char *Modules = "PYTHONPATH=" LIFECYCLE_SOURCE_DIR "/packaging";
    return run(onMachine({Modules, "python3", "-B", "-c",
                          "import pack; print(f'2.{pack.glibc_floor([])}')"}));
  }

  /// The one of docs/ci.md that installs the wheel.
  std::string documentedHookConfig() const {
    const std::string Page = readFile(LIFECYCLE_SOURCE_DIR "/docs/ci.md");
    const size_t Wheel = Page.find("additional_dependencies");
    const size_t Begin = Page.rfind("repos:", Wheel);
    std::string Config = Page.substr(Begin, Page.find("```", Wheel) - Begin);
    const size_t Path = Config.find("/path/to/");
    return Config.replace(Path, Config.find(']', Path) - Path, packed(".whl"));
  }
};

TEST_F(Dist, TheWheelsTagAllowsForTheCxxRuntime) {
  EXPECT_TRUE(passes(glibcFor("GLIBCXX_3.4.9"), "2.17"));
  EXPECT_TRUE(passes(glibcFor("GLIBCXX_3.4.30"), "2.35"));
  EXPECT_TRUE(passes(glibcFor("CXXABI_1.3.11"), "2.27"));
  EXPECT_TRUE(passes(glibcFor("GCC_12.0.0"), "2.35"));
  EXPECT_TRUE(isRefused(glibcFor("GLIBCXX_3.4.99"), "-static-libstdc++"));
}

// One test, as packing takes longer than all the rest.
TEST_F(Dist, TheArchiveTheWheelAndTheHookThatInstallsItFindTheFault) {
  pack();
  runChecked({"env", "-C", Scratch.path("dist"), "sha256sum", "--check",
              "SHA256SUMS"});

  const std::string Unpacked = Scratch.path("caf\u00e9 tools");
  fs::create_directory(Unpacked);
  runChecked({"tar", "-xf", packed(".tar.gz"), "-C", Unpacked,
              "--strip-components=1"});
  expectToWorkOnItsOwnHeaders(Unpacked);

  const std::string Venv = Scratch.path("venv");
  runChecked({"python3", "-m", "venv", Venv});
  runChecked({Venv + "/bin/pip", "install", "--no-index", packed(".whl")});
  expectToWorkOnItsOwnHeaders(Venv);

  write(".pre-commit-config.yaml", documentedHookConfig());
  remove(".git");
  runChecked(onMachine({"git", "init"}));
  runChecked(onMachine({"git", "add", "stop.cpp"}));
  EXPECT_TRUE(isRefused(
      run(onMachine({"PIP_NO_INDEX=1", "pre-commit", "run", "--all-files"})),
      "[lifecycle-missing-wait]"));
}

} // namespace
} // namespace lifecycle::test
