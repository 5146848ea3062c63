// Moves statements into new functions and private methods.

#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lifecycle::test {
namespace {

enum class HelperCalls { Once, FromBothArms, Twice };

/// Neighbouring statements that become one helper.
struct Excerpt {
  Span Text;
  /// The caller's locals that they use, and whether they only read each.
  llvm::MapVector<const VarDecl *, bool> Locals;
};

} // namespace

/// Whether a `break`, `continue`, `return` or the like leaves \p Node.
static bool jumpsOut(const Stmt *Node, bool InLoop = false) {
  if (!Node || isa<LambdaExpr>(Node))
    return false;
  if (isa<ReturnStmt, GotoStmt, LabelStmt, CoroutineSuspendExpr>(Node) ||
      (isa<BreakStmt, ContinueStmt>(Node) && !InLoop))
    return true;
  InLoop |= isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Node);
  return llvm::any_of(Node->children(), [&](const Stmt *Child) {
    return jumpsOut(Child, InLoop);
  });
}

static bool canBeSpelledOutside(QualType Type) {
  if (Type->getContainedAutoType() || Type->isArrayType())
    return false;
  const std::string Spelling = Type.getAsString();
  return Spelling.find('(') == std::string::npos;
}

static std::optional<Excerpt> excerptOf(const Source &File,
                                        const FunctionDecl *Function,
                                        const Stmt *Statement) {
  const auto Text = File.spanToSemicolon(Statement->getSourceRange());
  if (!Text || isa<DeclStmt, NullStmt>(Statement) || jumpsOut(Statement))
    return std::nullopt;
  Excerpt Found{*Text, {}};
  const std::vector<const Stmt *> Nodes = descendants(Statement);
  const bool Outlasts = llvm::any_of(Nodes, [](const Stmt *Node) {
    return isa<LambdaExpr, WhileStmt, DoStmt, ForStmt>(Node);
  });
  for (const Stmt *Node : Nodes) {
    const auto *Use = dyn_cast<DeclRefExpr>(Node);
    if (!Use)
      continue;
    if (Use->getDecl() == Function)
      return std::nullopt;
    const auto Declared = File.span(Use->getDecl()->getLocation());
    if (!Use->getDecl()->getParentFunctionOrMethod() || !Declared ||
        Text->contains(*Declared))
      continue;
    const auto *Local = dyn_cast<VarDecl>(Use->getDecl());
    // A lambda could capture the helper's parameter, which dies sooner.
    if (!Local || !Local->hasLocalStorage() || Local->isConstexpr() ||
        Use->refersToEnclosingVariableOrCapture() ||
        !canBeSpelledOutside(Local->getType()))
      return std::nullopt;
    const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(File.parent(Use));
    // Another thread may write to a local that a loop reads.
    const bool IsRead = Cast && Cast->getCastKind() == CK_LValueToRValue &&
                        !Local->getType()->isReferenceType() &&
                        (!Outlasts || Local->getType()->isPointerType());
    if (!IsRead && !File.isCxx())
      return std::nullopt;
    Found.Locals.insert({Local, true}).first->second &= IsRead;
  }
  return Found;
}

static StringRef calleeName(const Stmt *Statement) {
  const auto *Value = dyn_cast<Expr>(Statement);
  const auto *Call =
      Value ? dyn_cast<CallExpr>(Value->IgnoreImplicit()) : nullptr;
  return Call ? plainName(Call->getDirectCallee()) : "";
}

/// Whether running it again at once does nothing more: it sets a flag, wakes
/// all waiters, asks a thread to stop, or joins one that is joinable.
static bool isIdempotent(const Source &File, const Stmt *Statement) {
  if (const auto *If = dyn_cast<IfStmt>(Statement)) {
    const auto *Then = If->getThen();
    if (const auto *Block = dyn_cast<CompoundStmt>(Then);
        Block && Block->size() == 1)
      Then = Block->body_front();
    const auto Condition = File.span(If->getCond()->getSourceRange());
    const auto Action = File.span(Then->getSourceRange());
    if (!Condition || !Action || If->getElse())
      return false;
    StringRef Thread = File.text(*Condition);
    return Thread.consume_back("joinable()") &&
           File.text(*Action) == (Thread + "join()").str();
  }
  const auto *Value = dyn_cast<Expr>(Statement);
  if (!Value)
    return false;
  Value = Value->IgnoreImplicit();
  const Expr *Stored = nullptr;
  if (const auto *Plain = dyn_cast<BinaryOperator>(Value);
      Plain && Plain->getOpcode() == BO_Assign)
    Stored = Plain->getRHS();
  if (const auto *Overloaded = dyn_cast<CXXOperatorCallExpr>(Value);
      Overloaded && Overloaded->getOperator() == OO_Equal)
    Stored = Overloaded->getArg(1);
  if (Stored)
    return isa<CXXBoolLiteralExpr, IntegerLiteral>(Stored->IgnoreImplicit());
  const StringRef Callee = calleeName(Value);
  return llvm::is_contained(ArrayRef<StringRef>({"notify_all", "request_stop",
                                                 "pthread_cond_broadcast"}),
                            Callee) &&
         !File.owns(cast<CallExpr>(Value)->getDirectCallee());
}

static bool canHaveHelpers(const Source &File, const FunctionDecl *Function) {
  if (!Function->doesThisDeclarationHaveABody() || Function->isTemplated() ||
      Function->isDefaulted() || Function->isConstexpr() ||
      Function->getParentFunctionOrMethod() ||
      Function->getBeginLoc().isMacroID() ||
      !isa_and_nonnull<CompoundStmt>(Function->getBody()))
    return false;
  // The helper could not see what the body declares, nor a friend's members.
  for (const Stmt *Statement : Function->getBody()->children())
    if (const auto *Locals = dyn_cast<DeclStmt>(Statement);
        Locals && !isa<VarDecl>(*Locals->decl_begin()))
      return false;
  return File.span(Function->getSourceRange()) &&
         llvm::none_of(Function->redecls(), [](const FunctionDecl *Other) {
           return Other->getFriendObjectKind() != Decl::FOK_None;
         });
}

/// Declares and defines the helper, and returns a call of it.
static std::string defineHelper(Draft &Work, const FunctionDecl *Function,
                                const Excerpt &Body) {
  const Source &File = Work.File;
  std::vector<std::string> Parameters, Arguments;
  for (const auto &[Local, IsRead] : Body.Locals) {
    Arguments.push_back(Local->getNameAsString());
    QualType Type = Local->getType().getNonReferenceType();
    // Deduced arguments are printed without their namespaces.
    if (Type->getContainedDeducedType())
      Type = Type.getCanonicalType();
    Parameters.push_back(Type.getAsString(File.context().getPrintingPolicy()) +
                         (IsRead ? " " : " &") + Arguments.back());
  }
  const std::string Name = "part" + std::to_string(Body.Text.Begin);
  std::string Head =
      Name + "(" +
      (Parameters.empty() ? "void" : llvm::join(Parameters, ", ")) + ")";
  const unsigned Begin = File.span(Function->getSourceRange())->Begin;
  const unsigned LineStart = File.text().take_front(Begin).rfind('\n') + 1;

  if (const auto *Method = dyn_cast<CXXMethodDecl>(Function)) {
    if (Method->isConst())
      Head += " const";
    const std::string Member =
        (Method->isStatic() ? "private: static void " : "private: void ") +
        Head;
    const unsigned ClassEnd =
        File.span(Method->getParent()->getBraceRange().getEnd())->Begin;
    if (Method->isOutOfLine()) {
      const Span Class = *File.span(Method->getQualifierLoc().getSourceRange());
      Work.Changes.declare(ClassEnd, {Member + ";\n"});
      Work.Changes.declare(
          LineStart,
          {"void " + File.text(Class).str() + Head + " { ", Body.Text, " }\n"});
    } else {
      Work.Changes.declare(ClassEnd, {Member + " { ", Body.Text, " }\n"});
    }
  } else {
    Work.Changes.declare(LineStart,
                         {"static void " + Head + " { ", Body.Text, " }\n"});
  }
  return Name + "(" + llvm::join(Arguments, ", ") + ");";
}

static std::vector<Excerpt>
chooseExcerpts(Draft &Work, const FunctionDecl *Function, HelperCalls Calls) {
  std::vector<Excerpt> Chosen;
  bool Adjoins = false;
  for (const Stmt *Statement : Function->getBody()->children()) {
    std::optional<Excerpt> Next = excerptOf(Work.File, Function, Statement);
    if (Calls == HelperCalls::Twice && !isIdempotent(Work.File, Statement))
      Next.reset();
    if (Next && Adjoins && Work.Random() % 2) {
      Chosen.back().Text.End = Next->Text.End;
      for (const auto &[Local, IsRead] : Next->Locals)
        Chosen.back().Locals.insert({Local, true}).first->second &= IsRead;
    } else if (Next) {
      Chosen.push_back(*Next);
    }
    // Two statements that may each be repeated need not be so as a pair.
    Adjoins = Next && Calls != HelperCalls::Twice;
  }
  return Chosen;
}

static void moveIntoHelpers(Draft &Work, HelperCalls Calls) {
  for (const FunctionDecl *Function : Work.File.all<FunctionDecl>()) {
    if (!canHaveHelpers(Work.File, Function))
      continue;
    for (const Excerpt &Body : chooseExcerpts(Work, Function, Calls)) {
      if (Calls == HelperCalls::FromBothArms && Work.Changes.empty())
        Work.Changes.declare(Work.File.startOfCode(),
                             {"extern int traceLevel;\n"});
      const std::string Call = defineHelper(Work, Function, Body);
      if (Calls == HelperCalls::FromBothArms)
        Work.Changes.replace(Body.Text,
                             {"if (traceLevel > 1) " + Call + " else " + Call});
      else
        Work.Changes.replace(
            Body.Text, {Calls == HelperCalls::Once ? Call : Call + " " + Call});
    }
  }
}

void extractHelpers(Draft &Work) { moveIntoHelpers(Work, HelperCalls::Once); }

void shareHelpers(Draft &Work) {
  moveIntoHelpers(Work, HelperCalls::FromBothArms);
}

void repeatHelpers(Draft &Work) { moveIntoHelpers(Work, HelperCalls::Twice); }

} // namespace lifecycle::test
