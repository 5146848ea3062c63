#include "runner/guess/Installed.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <map>
#include <sys/utsname.h>

namespace lifecycle {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// Debian keeps architecture-specific files in directories of this name.
static std::string multiarchName() {
  utsname System{};
  uname(&System);
  return std::string(System.machine) + "-linux-gnu";
}

static void addListedIn(const char *Variable, std::vector<std::string> &To) {
  if (const char *List = std::getenv(Variable))
    for (const StringRef Directory : llvm::split(List, ':'))
      if (!Directory.empty())
        To.push_back(absolutePath(Directory));
}

static std::vector<std::string> packageDirectories() {
  std::vector<std::string> Directories;
  addListedIn("PKG_CONFIG_PATH", Directories);
  addListedIn("PKG_CONFIG_LIBDIR", Directories);
  if (!std::getenv("PKG_CONFIG_LIBDIR"))
    for (const std::string Prefix : {"/usr/local/", "/usr/"})
      for (const std::string &Below : std::initializer_list<std::string>{
               "lib/" + multiarchName(), "lib64", "lib", "share"})
        Directories.push_back(Prefix + Below + "/pkgconfig");
  return Directories;
}

static std::string
expandPackageVariables(StringRef Text,
                       const llvm::StringMap<std::string> &Variables) {
  // Longer than any path. It stops a file that doubles a variable on each line.
  constexpr size_t Longest = 1U << 16U;
  std::string Expanded;
  while (!Text.empty() && Expanded.size() < Longest) {
    const auto [Before, Rest] = Text.split("${");
    const auto [Name, After] = Rest.split('}');
    Expanded += Before.str() + Variables.lookup(Name);
    Text = After;
  }
  return Expanded;
}

static void addCompilerFlags(StringRef Flags, Package &To) {
  llvm::BumpPtrAllocator Arena;
  llvm::StringSaver Saver(Arena);
  llvm::SmallVector<const char *> Words;
  llvm::cl::TokenizeGNUCommandLine(Flags, Saver, Words);
  for (size_t I = 0; I < Words.size(); ++I) {
    StringRef Word = Words[I];
    if (std::string_view(Word).starts_with("-D"))
      To.Definitions.push_back(Word.str());
    if (!Word.consume_front("-I") && !Word.consume_front("-isystem"))
      continue;
    if (Word.empty() && I + 1 < Words.size())
      Word = Words[++I];
    if (path::is_absolute(Word))
      To.IncludeDirectories.push_back(absolutePath(Word));
  }
}

Package parsePackage(StringRef Name, StringRef Text, StringRef Directory) {
  Package Parsed{Name.str(), {}, {}, {}};
  llvm::StringMap<std::string> Variables{{"pcfiledir", Directory.str()}};
  for (const StringRef Line : llvm::split(Text, '\n')) {
    const size_t Separator = Line.find_first_of(":=#");
    if (Separator == StringRef::npos || Line[Separator] == '#')
      continue;
    const StringRef Key = Line.take_front(Separator).trim();
    std::string Value = expandPackageVariables(
        Line.drop_front(Separator + 1).trim(), Variables);
    if (Line[Separator] == '=') {
      Variables[Key] = std::move(Value);
    } else if (Key.equals_insensitive("Cflags")) {
      addCompilerFlags(Value, Parsed);
    } else if (Key == "Requires" || Key == "Requires.private") {
      // Version numbers end up in the list too, but they match no package.
      llvm::SmallVector<StringRef> Words;
      llvm::SplitString(Value, Words, " \t,<=>");
      Parsed.Requires.insert(Parsed.Requires.end(), Words.begin(), Words.end());
    }
  }
  return Parsed;
}

Installed::Installed() {
  for (const char *Variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    addListedIn(Variable, SearchPath);
  SearchPath.insert(SearchPath.end(),
                    {"/usr/local/include", "/usr/include/" + multiarchName(),
                     "/usr/include"});

  std::map<std::string, Package> ByName;
  for (const std::string &Directory : packageDirectories()) {
    std::error_code Failed;
    for (fs::directory_iterator Entry(Directory, Failed), End;
         Entry != End && !Failed; Entry.increment(Failed)) {
      const StringRef Name = path::stem(Entry->path());
      if (path::extension(Entry->path()) != ".pc")
        continue;
      if (const auto Text = llvm::MemoryBuffer::getFile(Entry->path()))
        ByName.try_emplace(Name.str(),
                           parsePackage(Name, (*Text)->getBuffer(), Directory));
    }
  }
  for (auto &[Name, Next] : ByName) {
    std::erase_if(Next.IncludeDirectories, [&](const std::string &Directory) {
      return llvm::is_contained(SearchPath, Directory);
    });
    Packages.push_back(std::move(Next));
  }
}

std::string Installed::findHeader(StringRef Header) const {
  for (const std::string &Directory : SearchPath)
    if (Directories.hasFile(Directory, Header))
      return (Directory + "/" + Header).str();
  return "";
}

std::vector<const Package *> Installed::providersOf(StringRef Header) const {
  std::vector<const Package *> Found;
  for (const Package &Next : Packages)
    if (llvm::any_of(Next.IncludeDirectories, [&](StringRef Directory) {
          return Directories.hasFile(Directory, Header);
        }))
      Found.push_back(&Next);
  return Found;
}

const Package *Installed::findPackage(StringRef Name) const {
  const auto Found = llvm::partition_point(
      Packages, [&](const Package &Next) { return Next.Name < Name; });
  return Found != Packages.end() && Found->Name == Name ? &*Found : nullptr;
}

/// Each underscore in \p Words may stand for a slash, or for itself.
bool Installed::hasHeaderFor(StringRef Prefix, StringRef Words) const {
  if (!findHeader((Prefix + Words + ".h").str()).empty())
    return true;
  for (size_t Cut = Words.find('_'); Cut != StringRef::npos;
       Cut = Words.find('_', Cut + 1)) {
    const std::string Deeper = (Prefix + Words.take_front(Cut) + "/").str();
    const bool Exists = llvm::any_of(SearchPath, [&](StringRef Directory) {
      return fs::is_directory(Directory + "/" + Deeper);
    });
    if (Exists && hasHeaderFor(Deeper, Words.drop_front(Cut + 1)))
      return true;
  }
  return false;
}

bool Installed::has(StringRef Feature) const {
  const std::string Lower = Feature.lower();
  StringRef Name = Lower;
  // The compiler provides these headers.
  if (Name == "stdbool_h" || Name == "stdarg_h" || Name == "stddef_h" ||
      Name == "stdatomic_h")
    return true;
  if (Name.consume_back("_h"))
    return hasHeaderFor("", Name);
  Name.consume_front("decl_");
  static void *const CLibrary = dlopen(LIBC_SO, RTLD_LAZY);
  if (CLibrary && dlsym(CLibrary, Name.str().c_str()))
    return true;
  Name.consume_front("lib");
  const auto IsNamed = [&](const Package &Next) {
    StringRef Own = Next.Name;
    Own.consume_front("lib");
    return Own.equals_insensitive(Name);
  };
  return llvm::any_of(Packages, IsNamed) || hasHeaderFor("", Name) ||
         hasHeaderFor("sys/", Name);
}

} // namespace lifecycle
