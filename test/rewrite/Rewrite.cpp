#include "rewrite/Rewrite.h"

#include "rewrite/Source.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DJB.h"

namespace lifecycle::test {

std::optional<EditedText>
Rewrite::apply(const Source &File,
               const std::map<std::string, std::string> &Options) const {
  // Without the comments, so that a change of a label changes no choice.
  uint32_t Seed = llvm::djbHash(Name);
  for (const llvm::StringRef Line : llvm::split(File.text(), '\n'))
    Seed = llvm::djbHash(Line.split("//").first.trim(), Seed);
  Draft Work{File, Options, std::mt19937(Seed), Edits(File.text())};
  Edit(Work);
  if (Work.Changes.empty())
    return std::nullopt;
  return Work.Changes.apply();
}

llvm::ArrayRef<Rewrite> allRewrites() {
  static const Rewrite All[] = {{"rename", renameFunctions},
                                {"swap-arms", swapArms},
                                {"extract-helper", extractHelpers},
                                {"share-helper", shareHelpers},
                                {"repeat-helper", repeatHelpers},
                                {"wrap-thread", wrapThreads},
                                {"pimpl", hideBehindPimpl},
                                {"external-global", makeGlobalsExternal},
                                {"unrelated-code", addUnrelatedCode}};
  return All;
}

} // namespace lifecycle::test
