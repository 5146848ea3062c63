// Synthesises the headers that configuring the project would generate.
#pragma once

#include "runner/guess/BuildFiles.h"
#include "runner/guess/Directives.h"
#include <map>
#include <optional>

namespace lifecycle {

class StandIns {
public:
  using Words = llvm::SmallVector<llvm::StringRef>;

  /// \p Everywhere holds the directives of all the project's files.
  StandIns(const Checkout &Project, const Directives &Everywhere,
           const BuildFiles &Scripts, const Installed &System);

  /// Returns the text of the header that \p Includer includes at \p Line, or
  /// nullopt if there is no sign that the build generates it.
  std::optional<std::string> make(const IncludeLine &Line,
                                  llvm::StringRef Includer) const;
  /// Fills in a template of Autoconf, CMake or Meson.
  std::string fillTemplate(llvm::StringRef Text) const;

private:
  /// The value that the build would likely give to \p Macro, if any.
  std::optional<std::string> guessValue(llvm::StringRef Macro) const;
  std::string substitute(llvm::StringRef Line) const;
  std::string fillLine(llvm::StringRef Line) const;
  std::string makeConfiguration() const;
  std::string makeExportHeader() const;

  /// The project's templates, by the words in the name of the header that each
  /// is for.
  std::multimap<Words, const std::string *> Templates;
  const Directives &Everywhere;
  const BuildFiles &Scripts;
  const Installed &System;
};

} // namespace lifecycle
