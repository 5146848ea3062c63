#include "harness/Case.h"

#include "harness/Label.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <stdexcept>

namespace lifecycle::test {

/// Returns false if the label's value is malformed.
static bool applyLabel(Case &C, const Label &Read, llvm::StringRef File,
                       unsigned Line) {
  llvm::StringRef Key = Read.Key;
  const llvm::StringRef Value = Read.Value;
  if (Key == "std") {
    C.Project.Standard = Value.str();
  } else if (Key == "pkg") {
    llvm::SmallVector<llvm::StringRef> Names;
    llvm::SplitString(Value, Names);
    for (llvm::StringRef Name : Names)
      C.Project.Packages.push_back(Name.str());
  } else if (Key == "option") {
    auto [Name, Setting] = Value.split('=');
    C.Project.Options[Name.str()] = Setting.str();
    return Value.contains('=');
  } else if (Key == "verdict") {
    C.Verdict = Value.str();
    return Value == "clean" || Value == "undecided" || Value == "faulty";
  }

  Scope Needs = Key.consume_back("-project") ? Scope::Project : Scope::File;
  if (Key == "expect" || Key == "miss") {
    auto [Check, Text] = Value.split(' ');
    (Key == "miss" ? C.KnownMisses : C.Expectations)
        .push_back({File.str(), Line, "lifecycle-" + Check.str(),
                    Text.trim().str(), Needs});
    return isCheck(Check) && !Text.empty();
  }
  if (Key == "note")
    C.Expectations.push_back({File.str(), Line, "", Value.str(), Needs});
  return !Value.empty();
}

void Case::addFile(llvm::StringRef Name, llvm::StringRef Text) {
  Project.Files[Name.str()] = Text.str();
  unsigned Number = 0;
  for (llvm::StringRef Line : llvm::split(Text, '\n')) {
    ++Number;
    for (llvm::StringRef Comment : commentsIn(Line)) {
      const std::optional<Label> Read = readLabel(Comment);
      if (Read ? !applyLabel(*this, *Read, Name, Number)
               : resemblesLabel(Comment))
        throw std::runtime_error(
            (Name + ":" + llvm::Twine(Number) + ": malformed label: //" +
             Comment + "\ndocs/testing.md lists the labels. Reword prose " +
             "that begins like one.")
                .str());
    }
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
