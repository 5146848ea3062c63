#include "clangd/Typing.h"

#include "clangd/Editor.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <filesystem>
#include <random>
#include <stdexcept>

namespace lifecycle::test {

constexpr int CutsPerFile = 2;

/// Cuts after the includes, as a change to them would compile them again.
static std::string truncate(llvm::StringRef Text, std::mt19937_64 &Random) {
  const size_t Includes = Text.find('\n', Text.rfind("#include"));
  const size_t First = Includes == llvm::StringRef::npos ? 0 : Includes;
  const size_t Length = First + Random() % (Text.size() - First);
  return llvm::json::isUTF8(Text.take_front(Length))
             ? Text.take_front(Length).str()
             : llvm::json::fixUTF8(Text.take_front(Length));
}

std::vector<Finding> lintAndRetypeInClangd(const ScratchProject &Project) {
  Editor Open(Project, llvm::sys::path::filename(Project.sources().front()));
  if (!Open.errors().empty())
    throw std::runtime_error("clangd: " + Open.errors().front());
  const std::vector<Finding> Found = Open.findings();

  const std::string Whole = Open.text();
  std::mt19937_64 Random(llvm::xxHash64(Whole));
  for (int Cut = 0; Cut < CutsPerFile; ++Cut) {
    Open.setText(truncate(Whole, Random));
    if (!Open.errors().empty() && !Open.findings().empty())
      throw std::runtime_error("clangd, on the first " +
                               std::to_string(Open.text().size()) +
                               " bytes: " + toString(Open.findings().front()));
  }
  return Found;
}

std::vector<Finding> lintEveryFileInClangd(const ScratchProject &Project) {
  namespace fs = std::filesystem;
  std::vector<std::string> Files;
  for (const fs::path &Path : fs::recursive_directory_iterator(Project.root()))
    if (llvm::StringSet<>{".c", ".cpp", ".h", ".hpp"}.contains(
            Path.extension().string()))
      Files.push_back(Path.lexically_relative(Project.root()));
  Editor Open(Project, Files.front());
  for (const std::string &File : Files)
    Open.show(File);
  Open.settle();
  std::vector<Finding> Found;
  for (const std::string &File : Files) {
    Open.show(File);
    llvm::append_range(Found, Open.findings());
  }
  return Found;
}

} // namespace lifecycle::test
