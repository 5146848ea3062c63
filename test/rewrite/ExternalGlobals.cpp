// Takes `static` from the variables at file scope.

#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"
#include <set>

using namespace clang;

namespace lifecycle::test {

void makeGlobalsExternal(Draft &Work) {
  std::set<unsigned> Done;
  for (const VarDecl *Variable : Work.File.all<VarDecl>()) {
    const auto First = Work.File.span(Variable->getBeginLoc());
    if (Variable->getDeclContext()->isFileContext() &&
        !Variable->getType().isConstQualified() && First &&
        Work.File.text(*First) == "static" && Done.insert(First->Begin).second)
      Work.Changes.replace(*First, {});
  }
}

} // namespace lifecycle::test
