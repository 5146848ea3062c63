#include "support/Exclusions.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include <fnmatch.h>

namespace lifecycle {

static std::string literal(StringRef Path) {
  std::string Escaped;
  for (const char C : Path)
    Escaped +=
        StringRef("*?[\\").contains(C) ? std::string{'\\', C} : std::string{C};
  return Escaped;
}

void Exclusions::add(StringRef Glob, StringRef Base) {
  Glob = Glob.rtrim('/');
  if (llvm::sys::path::is_absolute(Glob)) {
    Patterns.push_back(Glob.str());
    return;
  }
  bool IsAnchored = Glob.consume_front("./");
  for (; Glob.consume_front("../"); IsAnchored = true)
    Base = llvm::sys::path::parent_path(Base);
  // Strip these prefixes, which would require at least one directory.
  if (!IsAnchored && !Glob.consume_front("**/"))
    Glob.consume_front("*/");
  const std::string Top = literal(Base.rtrim('/'));
  Patterns.push_back(Top + "/" + Glob.str());
  if (!IsAnchored)
    Patterns.push_back(Top + "/*/" + Glob.str());
}

bool Exclusions::contains(StringRef File) const {
  return llvm::any_of(Patterns, [&](const std::string &Pattern) {
    return fnmatch(Pattern.c_str(), File.str().c_str(), FNM_LEADING_DIR) == 0;
  });
}

} // namespace lifecycle
