// Moves each handle of a class into a struct behind a `unique_ptr`. The pointer
// takes the handle's place among the members, so they die in the same order.

#include "rewrite/Rewrite.h"
#include "rewrite/Source.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace lifecycle::test {

/// A thread, a future, a descriptor, or a pointer to a C library's struct.
static bool holdsAHandle(const Source &File, const FieldDecl *Field) {
  static const llvm::Regex Types("^(j?thread|pthread_t|(shared_)?future)$");
  static const llvm::Regex Descriptors("fd|sock|listen",
                                       llvm::Regex::IgnoreCase);
  const QualType Type = Field->getType();
  if (Type->isPointerType()) {
    const TagDecl *Target = Type->getPointeeType()->getAsTagDecl();
    return Target && !File.owns(Target) && !Target->isInStdNamespace();
  }
  return Types.match(typeName(Type)) ||
         (Type->isSpecificBuiltinType(BuiltinType::Int) &&
          Descriptors.match(Field->getName()));
}

/// A copy would not compile, and a move would leave the pointer null.
static bool staysInPlace(const CXXRecordDecl *Class) {
  return llvm::none_of(Class->methods(), [](const CXXMethodDecl *Method) {
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
    return Method->isReferenced() &&
           (Constructor ? Constructor->isCopyOrMoveConstructor()
                        : Method->getOverloadedOperator() == OO_Equal);
  });
}

static bool canMoveToPimpl(const Source &File, const FieldDecl *Field) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field->getParent());
  // An aggregate may be initialized by position, or come from malloc.
  if (!Class || Class->isAggregate() || Class->isTemplated() ||
      !staysInPlace(Class) || File.sharesItsType(Field))
    return false;
  const Expr *Initializer = Field->getInClassInitializer();
  return !Initializer ||
         llvm::none_of(descendants(Initializer), [](const Stmt *Node) {
           return isa<CXXThisExpr, LambdaExpr>(Node);
         });
}

void hideBehindPimpl(Draft &Work) {
  const Source &File = Work.File;
  for (const FieldDecl *Field : File.all<FieldDecl>()) {
    const auto Whole = File.spanToSemicolon(Field->getSourceRange());
    auto Uses = File.mentions(Field);
    if (!Whole || !Uses || !holdsAHandle(File, Field) ||
        !canMoveToPimpl(File, Field))
      continue;
    std::erase_if(*Uses, [&](const Source::Mention &Next) {
      return Whole->contains(Next.Token);
    });
    if (Uses->empty() || llvm::any_of(*Uses, [](const Source::Mention &Next) {
          return !isa_and_nonnull<MemberExpr>(Next.Use);
        }))
      continue;

    if (Work.Changes.empty())
      Work.Changes.declare(0, {"#include <memory>\n"});
    const std::string Number = std::to_string(Field->getFieldIndex());
    const std::string Type = "Impl" + Number, Pointer = "impl" + Number + "_";
    Work.Changes.replace(*Whole,
                         {"struct " + Type + " { ", *Whole,
                          " }; std::unique_ptr<" + Type + "> " + Pointer +
                              " = std::make_unique<" + Type + ">();"});
    for (const Source::Mention &Next : *Uses)
      Work.Changes.replace(Next.Token, {Pointer + "->", Next.Token});
  }
}

} // namespace lifecycle::test
