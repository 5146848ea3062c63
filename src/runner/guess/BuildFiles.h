// What the project's build scripts say about its flags. None of them is run.
#pragma once

#include "runner/guess/CMakeScript.h"
#include "runner/guess/Checkout.h"
#include <map>

namespace lifecycle {

class BuildFiles {
public:
  BuildFiles(const Checkout &Project, const Installed &System);

  /// Adds the script \p Text, as if it were the file at \p Path.
  void read(llvm::StringRef Path, llvm::StringRef Text,
            const Installed &System);

  /// The -std flag for \p Source, and the -D flags of the scripts in the
  /// directories that hold it.
  std::vector<std::string> flagsFor(llvm::StringRef Source) const;
  /// Whether any script has \p Word in it, in upper or lower case.
  bool mentions(llvm::StringRef Word) const {
    return llvm::StringRef(LowerText).contains(Word.lower());
  }
  const CMakeVariables &variables() const { return Variables; }
  /// The code that configure.ac has autoheader append to config.h.
  const std::string &configurationCode() const { return ConfigurationCode; }

private:
  std::string LowerText;
  std::string ConfigurationCode;
  CMakeVariables Variables;
  /// Keyed by the directory of the script.
  std::map<std::string, std::vector<std::string>> Definitions;
  /// The year of the latest C++ standard that is asked for; 0 for none.
  unsigned CxxStandard = 0;
};

} // namespace lifecycle
