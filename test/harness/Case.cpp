#include "harness/Case.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <stdexcept>

namespace lifecycle::test {

/// Applies one `key: value` comment, and returns false if it is a malformed
/// label. Any other comment is prose.
static bool applyLabel(Case &C, llvm::StringRef Comment, llvm::StringRef File,
                       unsigned Line) {
  if (!Comment.contains(':'))
    return true;
  llvm::StringRef Key = Comment.split(':').first.trim();
  llvm::StringRef Value = Comment.split(':').second.trim();

  if (Key == "std") {
    // A comment may also begin with a name such as std::thread.
    if (!Value.consume_front(":"))
      C.Project.Standard = Value.str();
    return true;
  }
  if (Key == "pkg") {
    llvm::SmallVector<llvm::StringRef> Names;
    llvm::SplitString(Value, Names);
    for (llvm::StringRef Name : Names)
      C.Project.Packages.push_back(Name.str());
    return !Names.empty();
  }
  if (Key == "option") {
    auto [Name, Setting] = Value.split('=');
    C.Project.Options[Name.str()] = Setting.str();
    return Value.contains('=');
  }

  Scope Needs = Key.consume_back("-project") ? Scope::Project : Scope::File;
  if (Key == "expect") {
    auto [Check, Text] = Value.split(' ');
    C.Expectations.push_back({File.str(), Line, "lifecycle-" + Check.str(),
                              Text.trim().str(), Needs});
    return !Text.empty();
  }
  if (Key == "note") {
    C.Expectations.push_back({File.str(), Line, "", Value.str(), Needs});
    return !Value.empty();
  }
  return true;
}

void Case::addFile(llvm::StringRef Name, llvm::StringRef Text) {
  Project.Files[Name.str()] = Text.str();
  unsigned Number = 0;
  for (llvm::StringRef Line : llvm::split(Text, '\n')) {
    ++Number;
    for (llvm::StringRef Comment : llvm::split(Line.split("// ").second, "// "))
      if (!applyLabel(*this, Comment, Name, Number))
        throw std::runtime_error(
            (Name + ":" + llvm::Twine(Number) + ": malformed label: " + Comment)
                .str());
  }
}

static void addFolder(Case &C, llvm::StringRef Folder,
                      const std::string &Prefix) {
  for (const std::string &Path : listDirectory(Folder)) {
    std::string Name = Prefix + llvm::sys::path::filename(Path).str();
    if (llvm::sys::fs::is_directory(Path))
      addFolder(C, Path, Name + "/");
    else
      C.addFile(Name, readFile(Path));
  }
}

Case loadCase(llvm::StringRef Path) {
  Case C;
  if (llvm::sys::fs::is_directory(Path))
    addFolder(C, Path, "");
  else
    C.addFile(llvm::sys::path::filename(Path), readFile(Path));
  return C;
}

} // namespace lifecycle::test
