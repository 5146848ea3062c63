#include "tidy/CatalogBase.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace path = llvm::sys::path;
using llvm::StringRef;

namespace lifecycle {

/// Taken as the module loads: clang-tidy then moves to each build directory.
static const llvm::SmallString<256> StartDirectory = [] {
  llvm::SmallString<256> Current;
  llvm::sys::fs::current_path(Current);
  return Current;
}();

static bool namesCatalogs(const llvm::Twine &ConfigFile, StringRef Catalogs) {
  const auto Text = llvm::MemoryBuffer::getFile(ConfigFile);
  if (!Text)
    return false;
  // The host has already reported whatever is wrong with the file.
  const auto Config = clang::tidy::parseConfigurationWithDiags(
      **Text, [](const llvm::SMDiagnostic &) {});
  return Config &&
         Config->CheckOptions.lookup("lifecycle.Catalogs").Value == Catalogs;
}

// clang-tidy keeps no record of where an option came from, so its search is
// repeated here.
std::string findCatalogBase(StringRef Source, StringRef Catalogs) {
  if (Catalogs.empty())
    return "";
  if (const auto *Flag = static_cast<llvm::cl::opt<std::string> *>(
          llvm::cl::getRegisteredOptions().lookup("config-file"));
      Flag && !Flag->empty()) {
    llvm::SmallString<256> File(
        path::is_absolute(*Flag) ? StringRef() : StartDirectory.str());
    path::append(File, *Flag);
    if (namesCatalogs(File, Catalogs))
      return path::parent_path(File).str();
  }
  for (StringRef Directory = path::parent_path(Source); !Directory.empty();
       Directory = path::parent_path(Directory))
    if (namesCatalogs(Directory + "/.clang-tidy", Catalogs))
      return Directory.str();
  return "";
}

} // namespace lifecycle
