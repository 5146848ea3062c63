#include "runner/parse/LookupOrder.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/MapVector.h"

namespace lifecycle {

using namespace clang;

namespace {

/// The position of a location in the shared parse and in a parse alone.
struct Positions {
  ReadingOrder::Position Shared = ReadingOrder::Never;
  ReadingOrder::Position Alone = ReadingOrder::Never;

  void lowerTo(const Positions &Other) {
    Shared = std::min(Shared, Other.Shared);
    Alone = std::min(Alone, Other.Alone);
  }
  bool precedesOnlyIfShared(const Positions &Use) const {
    return Shared <= Use.Shared && Alone > Use.Alone;
  }
  bool precedesOnlyIfAlone(const Positions &Use) const {
    return Alone <= Use.Alone && Shared > Use.Shared;
  }
};

class LookupChecker {
public:
  LookupChecker(const NameUses &Names, const IncludeTrace &Trace,
                const ReadingOrder &Alone);

  std::optional<Misfit> check(const NameUse &Use);
  std::optional<Misfit> check(const Decl &Extracted);

private:
  Positions positionsOf(SourceLocation At) const {
    return {Trace.Order.positionOf(At), Alone.positionOf(At)};
  }
  Positions firstDeclarationOf(const Decl &D);
  bool couldBeCalled(const FunctionDecl &Rival, const Positions &At);
  bool couldBeChosen(const NamedDecl &Rival, const NameUse &Use,
                     const Positions &At);
  bool isQualified(const NameUse &Use) const;
  Misfit misfitAt(SourceLocation At) const;

  const NameUses &Names;
  const IncludeTrace &Trace;
  const ReadingOrder &Alone;
  llvm::DenseMap<const Decl *, Positions> FirstDeclarations;
  /// The first using-directive for each namespace, by the scope that has it.
  llvm::MapVector<std::pair<const DeclContext *, const NamespaceDecl *>,
                  Positions>
      Nominated;
};

} // namespace

LookupChecker::LookupChecker(const NameUses &Names, const IncludeTrace &Trace,
                             const ReadingOrder &Alone)
    : Names(Names), Trace(Trace), Alone(Alone) {
  for (const UsingDirectiveDecl *Next : Names.UsingDirectives)
    Nominated[{Next->getDeclContext()->getRedeclContext()->getPrimaryContext(),
               Next->getNominatedNamespace()->getCanonicalDecl()}]
        .lowerTo(positionsOf(Next->getLocation()));
}

Misfit LookupChecker::misfitAt(SourceLocation At) const {
  return Misfit::causedBy(Trace.inclusionAt(At));
}

/// A template instantiation counts as declared wherever its template is.
static const Decl &writtenDeclaration(const Decl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    if (const FunctionTemplateDecl *Template = Function->getPrimaryTemplate();
        Template && Function->isTemplateInstantiation())
      return *Template;
  return D;
}

Positions LookupChecker::firstDeclarationOf(const Decl &D) {
  const Decl &Written = writtenDeclaration(D);
  const auto [Entry, IsNew] =
      FirstDeclarations.try_emplace(Written.getCanonicalDecl());
  if (IsNew)
    for (const Decl *Next : Written.redecls())
      if (Next->getLocation().isValid() &&
          !(isa<FunctionDecl>(Next) && Next->isImplicit()))
        Entry->second.lowerTo(positionsOf(Next->getLocation()));
  return Entry->second;
}

/// The class, the enumeration or the class template that \p Parameter needs.
static const NamedDecl *typeNeededBy(const ParmVarDecl &Parameter) {
  const clang::Type *Needed =
      Parameter.getType().getNonReferenceType()->getPointeeOrArrayElementType();
  if (const TagDecl *Tag = Needed->getAsTagDecl())
    return Tag;
  const auto *Dependent = Needed->getAs<TemplateSpecializationType>();
  return Dependent ? Dependent->getTemplateName().getAsTemplateDecl() : nullptr;
}

/// The scope in which a lookup finds \p D.
static const DeclContext &homeOf(const Decl &D) {
  const DeclContext *Home = D.getDeclContext()->getRedeclContext();
  while (Home->isInlineNamespace())
    Home = Home->getParent()->getRedeclContext();
  return *Home;
}

bool LookupChecker::couldBeCalled(const FunctionDecl &Rival,
                                  const Positions &At) {
  // The call cannot have had an argument of a type that is declared after it.
  const auto NeedsLaterType = [&](const ParmVarDecl *Parameter) {
    const NamedDecl *Needed = typeNeededBy(*Parameter);
    return Needed && !Parameter->hasDefaultArg() &&
           firstDeclarationOf(*Needed).Shared > At.Shared;
  };
  // The standard library declares a type together with its operators.
  const Inclusion *In = Trace.inclusionAt(Rival.getLocation());
  const bool IsStandardOperator =
      Rival.isOverloadedOperator() && In && In->File && In->File->IsStandard;
  return !IsStandardOperator &&
         llvm::none_of(Rival.parameters(), NeedsLaterType);
}

bool LookupChecker::couldBeChosen(const NamedDecl &Rival, const NameUse &Use,
                                  const Positions &At) {
  const DeclContext &Home = homeOf(Rival);
  if (const FunctionDecl *Function = Rival.getAsFunction()) {
    if (!couldBeCalled(*Function, At))
      return false;
    // Argument-dependent lookup can reach any namespace that has types by then.
    const auto *Namespace = dyn_cast<NamespaceDecl>(&Home);
    if (!Namespace || firstDeclarationOf(*Namespace).Shared <= At.Shared)
      return true;
  }

  // A declaration in an inner scope hides it.
  if (Use.Target && Home.Encloses(&homeOf(*Use.Target)))
    return Home.Equals(&homeOf(*Use.Target));
  const auto Nominates = [&](const auto &Directive) {
    return Directive.first.second->Equals(&Home);
  };
  return Home.Encloses(Use.Scope) || llvm::any_of(Nominated, Nominates);
}

bool LookupChecker::isQualified(const NameUse &Use) const {
  const std::pair<FileID, unsigned> At =
      Trace.Sources.getDecomposedSpellingLoc(Use.At);
  return Trace.Sources.getBufferData(At.first).take_front(At.second).take_back(
             2) == "::";
}

std::optional<Misfit> LookupChecker::check(const NameUse &Use) {
  const Positions At = positionsOf(Use.At);
  if (Use.Target && firstDeclarationOf(*Use.Target).precedesOnlyIfShared(At))
    return misfitAt(Use.Target->getLocation());
  // A member hides whatever is declared outside its class, unless it is an
  // operator.
  if (Use.Target && Use.Target->isCXXClassMember() &&
      Use.Name.getCXXOverloadedOperator() == OO_None)
    return std::nullopt;

  if (const auto Rivals = Names.Declared.find(Use.Name);
      Rivals != Names.Declared.end())
    for (const NamedDecl *Rival : Rivals->second)
      if (firstDeclarationOf(*Rival).precedesOnlyIfAlone(At) &&
          couldBeChosen(*Rival, Use, At))
        return misfitAt(Use.At);
  for (const auto &[Directive, First] : Nominated)
    if ((First.precedesOnlyIfAlone(At) || First.precedesOnlyIfShared(At)) &&
        !isQualified(Use) && !Directive.second->lookup(Use.Name).empty())
      return misfitAt(Use.At);
  return std::nullopt;
}

/// The facts name the file of a function's or a global's first declaration.
std::optional<Misfit> LookupChecker::check(const Decl &Extracted) {
  const Positions First = firstDeclarationOf(Extracted);
  if (First.Shared == ReadingOrder::Never)
    return std::nullopt;
  const SourceLocation Canonical =
      writtenDeclaration(Extracted).getCanonicalDecl()->getLocation();
  const auto IsInProject = [&](const Decl *D) {
    const Inclusion *In = Trace.inclusionAt(D->getLocation());
    return In && In->IsOfProject && !D->isImplicit();
  };
  if (First.Alone != ReadingOrder::Never &&
      (Alone.positionOf(Canonical) == First.Alone ||
       llvm::none_of(Extracted.redecls(), IsInProject)))
    return std::nullopt;
  return misfitAt(Canonical);
}

std::optional<Misfit>
findChangedLookup(const NameUses &Names, const IncludeTrace &Trace,
                  const ReadingOrder &Alone,
                  llvm::ArrayRef<const Decl *> Extracted) {
  LookupChecker Checker(Names, Trace, Alone);
  for (const NameUse &Use : Names.Uses)
    if (const std::optional<Misfit> Found = Checker.check(Use))
      return Found;
  for (const Decl *Next : Extracted)
    if (const std::optional<Misfit> Found = Checker.check(*Next))
      return Found;
  return std::nullopt;
}

} // namespace lifecycle
