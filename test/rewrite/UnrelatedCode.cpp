// Adds conditions, calls and methods that touch nothing of the program's.

#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"

using namespace clang;

namespace lifecycle::test {

/// A function whose body is not seen could install a handler for `main`, be
/// unsafe in one, or reach a global.
static bool unseenCallsAreUnrelated(const Source &File) {
  return llvm::none_of(
             File.all<FunctionDecl>(),
             [](const FunctionDecl *Function) { return Function->isMain(); }) &&
         llvm::none_of(File.all<VarDecl>(), [](const VarDecl *Variable) {
           return Variable->hasGlobalStorage();
         });
}

static void addUnrelatedStatements(Draft &Work) {
  const Source &File = Work.File;
  std::vector<std::string> Choices = {
      "if (traceLevel > 1) ++traceCount; ", "countTrace(); ",
      "if (wantsTrace()) countTrace(); else traceCount = 0; ",
      "for (int traced = 0; traced < traceLevel; ++traced) countTrace(); "};
  if (unseenCallsAreUnrelated(File))
    Choices.emplace_back("if (sendTrace(traceLevel) < 0) countTrace(); ");
  for (const CompoundStmt *Block : File.all<CompoundStmt>()) {
    if (Block->getLBracLoc().isMacroID() ||
        isa_and_nonnull<SwitchStmt>(File.parent(Block)))
      continue;
    for (const Stmt *Statement : Block->body())
      if (const auto Text = File.span(Statement->getSourceRange());
          Text && Work.Random() % 2)
        Work.Changes.replace(*Text,
                             {Choices[Work.Random() % Choices.size()], *Text});
  }
}

static void addUnrelatedMethods(Draft &Work) {
  for (const CXXRecordDecl *Class : Work.File.all<CXXRecordDecl>()) {
    if (!Class->isThisDeclarationADefinition())
      continue;
    const auto End = Work.File.span(Class->getBraceRange().getEnd());
    if (End && llvm::any_of(Class->methods(), [](const CXXMethodDecl *Method) {
          return Method->isUserProvided() && Method->hasBody();
        }))
      Work.Changes.declare(
          End->Begin,
          {"public:\n"
           "  int traceTotal() const { return traceCount; }\n"
           "  void tallyTrace() { if (wantsTrace()) countTrace(); }\n"});
  }
}

void addUnrelatedCode(Draft &Work) {
  if (llvm::any_of(Work.File.all<FunctionDecl>(), [](const FunctionDecl *Any) {
        return Any->isConstexpr() && Any->isUserProvided();
      }))
    return;
  addUnrelatedStatements(Work);
  addUnrelatedMethods(Work);
  if (!Work.Changes.empty())
    Work.Changes.declare(
        Work.File.startOfCode(),
        {"extern int traceLevel;\n"
         "static int traceCount;\n"
         "int sendTrace(int level) __attribute__((nothrow));\n"
         "static inline int wantsTrace(void) { return traceLevel % 2; }\n"
         "static inline void countTrace(void) { ++traceCount; }\n"});
}

} // namespace lifecycle::test
