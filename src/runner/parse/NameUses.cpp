#include "runner/parse/NameUses.h"
#include "compat/Ast.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"

namespace lifecycle {

using namespace clang;

/// `using ::exit` at file scope, and `typedef struct S S`, only repeat a name
/// that is found without them.
static const NamedDecl &withoutAlias(const NamedDecl &D) {
  const NamedDecl *Target = D.getUnderlyingDecl();
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    Target = Alias->getUnderlyingType()->getAsTagDecl();
  return Target && Target->getDeclName() == D.getDeclName() &&
                 Target->getDeclContext()->getRedeclContext()->Equals(
                     D.getDeclContext()->getRedeclContext())
             ? *Target
             : D;
}

namespace {

class UseCollector : public RecursiveASTVisitor<UseCollector> {
public:
  UseCollector(const ASTContext &Context, std::vector<NameUse> &Out)
      : Context(Context), Out(Out) {}

  bool TraverseDecl(Decl *D) {
    const DeclContext *Outer = Scope;
    if (D)
      Scope = D->getDeclContext();
    RecursiveASTVisitor::TraverseDecl(D);
    Scope = Outer;
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *E) {
    add(E->getFoundDecl(), E->getLocation());
    return add(E->getDecl(), E->getLocation());
  }
  bool VisitMemberExpr(MemberExpr *E) {
    return add(E->getMemberDecl(), E->getExprLoc());
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *E) {
    return add(E->getConstructor(), E->getLocation());
  }
  bool VisitUnresolvedLookupExpr(UnresolvedLookupExpr *E) {
    add({E->getName(), nullptr, E->getNameLoc()});
    // An operator has many overloads, and is looked up again on instantiation.
    if (!E->getName().isIdentifier() || E->getNumDecls() == 0)
      return true;
    // Of a library's overloads, such as those of std::swap, any one will do.
    const NamedDecl *First = *E->decls_begin();
    if (E->getNumDecls() == 1 || !Context.getSourceManager().isInSystemHeader(
                                     First->getUnderlyingDecl()->getLocation()))
      add(First, E->getNameLoc());
    return true;
  }
  bool VisitBinaryOperator(BinaryOperator *E) {
    const auto IsEnum = [](const Expr *Operand) {
      return Operand->IgnoreImpCasts()->getType()->isEnumeralType();
    };
    if (const OverloadedOperatorKind Operator =
            BinaryOperator::getOverloadedOperator(E->getOpcode());
        Operator != OO_None && (IsEnum(E->getLHS()) || IsEnum(E->getRHS())))
      add({const_cast<ASTContext &>(Context)
               .DeclarationNames.getCXXOperatorName(Operator),
           nullptr, E->getOperatorLoc()});
    return true;
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc T) {
    return add(T.getTypePtr()->getDecl(), T.getNameLoc());
  }
  bool VisitUsingTypeLoc(UsingTypeLoc T) {
    return add(compat::usingShadowOf(*T.getTypePtr()), T.getNameLoc());
  }
  bool VisitTagTypeLoc(TagTypeLoc T) {
    return add(T.getTypePtr()->getAsTagDecl(), T.getNameLoc());
  }
  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc T) {
    return add(T.getTypePtr()->getTemplateName().getAsTemplateDecl(),
               T.getTemplateNameLoc());
  }

private:
  bool add(const NamedDecl *Target, SourceLocation At) {
    if (Target && !Target->getParentFunctionOrMethod() &&
        !Target->isTemplateParameter())
      add({Target->getDeclName(), &withoutAlias(*Target), At});
    return true;
  }

  void add(NameUse New) {
    New.Scope = Scope;
    if (New.At.isInvalid())
      return;
    const FileID File =
        Context.getSourceManager().getDecomposedExpansionLoc(New.At).first;
    const void *Key = New.Target ? New.Target : New.Name.getAsOpaquePtr();
    if (Seen.insert({Key, File}).second)
      Out.push_back(New);
  }

  const ASTContext &Context;
  std::vector<NameUse> &Out;
  const DeclContext *Scope = nullptr;
  llvm::DenseSet<std::pair<const void *, FileID>> Seen;
};

} // namespace

void NameUses::addDeclarations(const Decl &D) {
  const auto *Enum = dyn_cast<EnumDecl>(&D);
  if (isa<NamespaceDecl, LinkageSpecDecl>(D) || (Enum && !Enum->isScoped()))
    for (const Decl *Member : cast<DeclContext>(D).decls())
      addDeclarations(*Member);
  if (const auto *Directive = dyn_cast<UsingDirectiveDecl>(&D))
    UsingDirectives.push_back(Directive);
  else if (const auto *Named = dyn_cast<NamedDecl>(&D);
           Named && !isa<NamespaceDecl, UsingDecl>(D) &&
           !D.getDeclContext()->isRecord() && Named->getDeclName())
    Declared[Named->getDeclName()].push_back(&withoutAlias(*Named));
}

void NameUses::extend(const ASTContext &Context, const IncludeTrace &Trace,
                      bool WithLibraries) {
  const DeclContext *Unit = Context.getTranslationUnitDecl();
  UseCollector Collector(Context, Uses);
  for (const Decl *Next = Last ? Last->getNextDeclInContext()
                               : *Unit->decls_begin();
       Next; Next = Next->getNextDeclInContext()) {
    Last = Next;
    const Inclusion *In = Trace.inclusionAt(Next->getLocation());
    if (!In || Next->isImplicit())
      continue;
    if (In->IsOfProject)
      Collector.TraverseDecl(const_cast<Decl *>(Next));
    if (In->IsOfProject || WithLibraries || isa<UsingDirectiveDecl>(Next))
      addDeclarations(*Next);
  }
}

} // namespace lifecycle
