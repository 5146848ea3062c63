#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace lifecycle {

std::string absolutePath(StringRef Path, StringRef Base) {
  llvm::SmallString<256> Full(path::is_absolute(Path) ? "" : Base);
  path::append(Full, Path);
  fs::make_absolute(Full);
  // ".." after a symlink cannot just be removed: /bin/../lib is /usr/lib.
  const size_t Up = Full.str().rfind("/../");
  const StringRef Head =
      Up == StringRef::npos ? "" : Full.str().take_front(Up + 3);
  llvm::SmallString<256> Plain(Head);
  path::remove_dots(Plain, /*remove_dot_dot=*/true);
  if (llvm::SmallString<256> Real; !Head.empty() &&
                                   !fs::equivalent(Head, Plain) &&
                                   !fs::real_path(Head, Real))
    Full = (Real + Full.substr(Head.size())).str();
  path::remove_dots(Full, /*remove_dot_dot=*/true);
  return std::string(Full);
}

bool isUnder(StringRef Path, StringRef Directory) {
  return !Directory.empty() && Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

unsigned sharedDepth(StringRef First, StringRef Second) {
  const auto Parting = std::mismatch(path::begin(First), path::end(First),
                                     path::begin(Second), path::end(Second));
  return std::distance(path::begin(First), Parting.first);
}

std::string realPath(StringRef Path) {
  llvm::SmallString<256> Real;
  return fs::real_path(Path, Real) ? Path.str() : std::string(Real);
}

std::string spellFrom(StringRef Directory, StringRef Path) {
  if (Directory.empty() || Path.empty() || isUnder(Path, Directory))
    return Path.str();
  const std::string Target = realPath(Directory);
  const std::string Real = realPath(Path);
  return isUnder(Real, Target) ? Directory.str() + Real.substr(Target.size())
                               : Path.str();
}

bool isSourceFile(StringRef Path) {
  static constexpr llvm::StringLiteral Extensions[] = {
      ".c",   ".cc",   ".cp",  ".cpp",  ".cxx",
      ".c++", ".cppm", ".ccm", ".cxxm", ".ixx"};
  return llvm::is_contained(Extensions, path::extension(Path).lower());
}

bool hasHeaderExtension(StringRef Path) {
  static constexpr llvm::StringLiteral Extensions[] = {
      ".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp"};
  return llvm::is_contained(Extensions, path::extension(Path).lower());
}

StringRef repositoryAround(StringRef Directory) {
  while (!Directory.empty() && !fs::exists(Directory + "/.git"))
    Directory = path::parent_path(Directory);
  return Directory;
}

std::string escapeForUri(StringRef Path) {
  std::string Escaped;
  for (const char &C : Path)
    Escaped += llvm::isAlnum(C) || StringRef("/-._~").contains(C)
                   ? std::string(1, C)
                   : "%" + llvm::toHex(StringRef(&C, 1));
  return Escaped;
}

std::string unescapeFromUri(StringRef Escaped) {
  std::string Path;
  for (size_t I = 0; I < Escaped.size(); ++I) {
    std::string Byte;
    if (Escaped[I] == '%' &&
        llvm::tryGetFromHex(Escaped.substr(I + 1, 2), Byte))
      I += 2;
    else
      Byte = Escaped[I];
    Path += Byte;
  }
  return Path;
}

} // namespace lifecycle
