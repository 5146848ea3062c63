#include "runner/project/AuxiliaryCode.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

bool isTestOrExample(llvm::StringRef Path) {
  namespace path = llvm::sys::path;
  static const llvm::Regex Directory(
      "(^|[/_-])((unit)?tests?|testing|testsuite|examples?|samples?|demos?|"
      "bench|benchmarks?|tutorials?)(/|$)|(^|/)(tests|examples?)[_-]",
      llvm::Regex::IgnoreCase);
  static const llvm::Regex CamelCaseDirectory(
      "[[:alnum:]](Tests|Examples)(/|$)");
  static const llvm::Regex File(
      "([_-]((unit)?tests?|example)|[a-z]Tests?)$|^(test|example)[_-]");
  const llvm::StringRef Parent = path::parent_path(Path);
  return Directory.match(Parent) || CamelCaseDirectory.match(Parent) ||
         File.match(path::stem(Path));
}

bool isVendored(llvm::StringRef Path) {
  static const llvm::Regex Directory(
      "(^|/)((third|3rd)[_-]?party|vendor(ed)?|deps|extern|externals?)/",
      llvm::Regex::IgnoreCase);
  return Directory.match(Path);
}

} // namespace lifecycle
