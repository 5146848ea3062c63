// Turns `if (c) a; else b;` into `if (!(c)) { b; } else { a; }`.

#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"

using namespace clang;

namespace lifecycle::test {

void swapArms(Draft &Work) {
  const Source &File = Work.File;
  for (const IfStmt *If : File.all<IfStmt>()) {
    if (If->getConditionVariable() || If->getIfLoc().isMacroID())
      continue;
    const auto Whole = File.spanToSemicolon(If->getSourceRange());
    const auto Condition = File.span(If->getCond()->getSourceRange());
    const auto Then = File.spanToSemicolon(If->getThen()->getSourceRange());
    const auto Else =
        If->getElse() ? File.spanToSemicolon(If->getElse()->getSourceRange())
                      : Span{};
    if (Whole && Condition && Then && Else)
      Work.Changes.replace(*Whole, {Span{Whole->Begin, Condition->Begin}, "!(",
                                    *Condition, ")) { ", *Else, " } else { ",
                                    *Then, " }"});
  }
}

} // namespace lifecycle::test
