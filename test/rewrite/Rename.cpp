// Gives the project's own functions names that mean nothing.

#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace lifecycle::test {

/// Whether the language, the standard library or the rule looks for the name.
static bool isReservedName(StringRef Name) {
  static const llvm::Regex Reserved(
      "^(main|begin|end|get|swap|(try_|un)?lock(_shared)?|await_.*|"
      "get_return_object|(initial|final)_suspend|return_(void|value)|"
      "yield_value|unhandled_exception|onModule(Init|Destroy)|"
      "(on|before)Application(Bootstrap|Shutdown)|enableShutdownHooks)$");
  return Reserved.match(Name);
}

static bool isConfiguredName(const Draft &Work, StringRef Name) {
  const auto Bare = [](StringRef Word) {
    std::string Letters = Word.lower();
    std::erase(Letters, '_');
    return Letters;
  };
  for (const auto &[Key, Value] : Work.Options)
    if (Key.ends_with("Methods") || Key.ends_with("Functions"))
      for (const StringRef Word : llvm::split(Value, ';'))
        if (Bare(Name).find(Bare(Word)) != std::string::npos)
          return true;
  return false;
}

static bool soundsLikeAnEnd(StringRef Name) {
  static const llvm::Regex Ends(
      "stop|shutdown|close|disconnect|cleanup|terminate|tear_?down|join|detach|"
      "cancel|clear|reset|free|destroy|finish|quit|unsubscribe|wait|notify",
      llvm::Regex::IgnoreCase);
  return Ends.match(Name);
}

/// Whether it sets a flag, deletes, or makes a call that sounds like an end.
static bool mayEndSomething(const FunctionDecl *Function, unsigned Depth = 0) {
  if (!Function->hasBody() || Depth > 4)
    return false;
  return llvm::any_of(descendants(Function->getBody()), [&](const Stmt *Node) {
    if (const auto *Operator = dyn_cast<BinaryOperator>(Node))
      return Operator->isAssignmentOp();
    if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Node))
      return Operator->isAssignmentOp();
    const auto *Call = dyn_cast<CallExpr>(Node);
    if (const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr)
      return soundsLikeAnEnd(plainName(Callee)) ||
             plainName(Callee) == "store" || mayEndSomething(Callee, Depth + 1);
    return isa<CXXDeleteExpr, AtomicExpr>(Node);
  });
}

/// A name stands in for a body that is not visible, and makes a shutdown of a
/// function that ends nothing.
static bool bodySaysItAll(const FunctionDecl *Function) {
  return Function->hasBody() &&
         (!soundsLikeAnEnd(plainName(Function)) || mayEndSomething(Function));
}

/// Virtual methods of one name are renamed all or none.
static bool canRenameVirtuals(const Source &File, StringRef Name) {
  bool OneSaysItAll = false;
  for (const CXXMethodDecl *Method : File.all<CXXMethodDecl>()) {
    if (!Method->isVirtual() || plainName(Method) != Name)
      continue;
    for (const CXXMethodDecl *Overridden : Method->overridden_methods())
      if (!File.owns(Overridden))
        return false;
    if (!Method->hasBody() && !Method->getParent()->isAbstract())
      return false;
    OneSaysItAll |= bodySaysItAll(Method);
  }
  return OneSaysItAll;
}

static bool canRename(const Draft &Work, const FunctionDecl *Function) {
  const StringRef Name = plainName(Function);
  if (Name.empty() || isReservedName(Name) || isConfiguredName(Work, Name))
    return false;
  for (const FunctionDecl *Other : Work.File.all<FunctionDecl>())
    if (Other->isTemplated() && plainName(Other) == Name)
      return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  return Method && Method->isVirtual() ? canRenameVirtuals(Work.File, Name)
                                       : bodySaysItAll(Function);
}

void renameFunctions(Draft &Work) {
  // Strict mode goes by names.
  if (const auto Strict = Work.Options.find("lifecycle.StrictMode");
      Strict != Work.Options.end() && Strict->second == "true")
    return;
  static const char *const Words[] = {"amber", "birch", "cedar", "dune"};
  std::map<StringRef, std::string> NewNames;
  for (const FunctionDecl *Function : Work.File.all<FunctionDecl>()) {
    const auto Mentions = Work.File.mentions(Function);
    if (!Function->isFirstDecl() || !Mentions || !canRename(Work, Function))
      continue;
    std::string &Name = NewNames[plainName(Function)];
    if (Name.empty())
      Name = Words[Work.Random() % std::size(Words)] +
             std::to_string(NewNames.size());
    for (const Source::Mention &Next : *Mentions)
      Work.Changes.replace(Next.Token, {Name});
  }
}

} // namespace lifecycle::test
