#include "fix/Routine.h"
#include "relations/Locks.h"

namespace lifecycle {

Routine::Routine(const Function &Code, const EntryPoint &In, TextSource TextOf)
    : Code(Code), Text(Code.At, Code.Written.Body, TextOf), In(In) {
  llvm::copy_if(Code.Written.Statements, std::back_inserter(Statements),
                [](const Statement &S) { return S.Outermost; });
}

std::optional<Routine> Routine::of(const Function *F, const EntryPoint &In,
                                   TextSource TextOf, bool AllowDirectives) {
  if (!F)
    return std::nullopt;
  Routine Made(*F, In, TextOf);
  return (AllowDirectives ? Made.Text.hasText() : Made.Text.canEdit())
             ? std::optional(std::move(Made))
             : std::nullopt;
}

std::optional<Routine> Routine::ofMethod(const RootModel &Model,
                                         const EntryPoint &Method,
                                         TextSource TextOf) {
  for (const Function *F : Model.Analyzed.Functions)
    if (F->At == Method.At)
      return of(F, Method, TextOf);
  if (!Model.Analyzed.isClass())
    return std::nullopt;
  const Class &OwnClass = *Model.rootClass();
  for (const struct Method &M : OwnClass.Methods)
    if (const Function *F =
            Model.Index.Facts.function(M.Signature->Target, OwnClass.At.File);
        F && F->At == Method.At)
      return of(F, Method, TextOf);
  return std::nullopt;
}

llvm::SmallVector<const Function *> Routine::around(const Step &S) {
  llvm::SmallVector<const Function *> Found;
  for (const Scope *Outer = S.In; Outer; Outer = Outer->Parent)
    if (Outer->Of->Called)
      Found.push_back(Outer->Of->Called);
  return Found;
}

std::optional<size_t> Routine::indexOf(const Step &S) const {
  Location At = S.What->At;
  const Scope *Outer = S.In;
  for (; Outer && Outer->Of->Called != &Code; Outer = Outer->Parent)
    if (Outer->Of->Kind == Region::Call)
      At = Outer->At;
  if (!Outer || S.Owner != &In)
    return std::nullopt;
  for (size_t I = 0; I < Statements.size(); ++I)
    if (Statements[I].Text.contains(At.Offset))
      return I;
  return std::nullopt;
}

const Statement *Routine::statementAt(uint32_t Offset) const {
  for (const Statement &S : llvm::reverse(Code.Written.Statements))
    if (S.Text.contains(Offset))
      return &S;
  return nullptr;
}

StepList Routine::stepsOf(size_t First, size_t End) const {
  StepList Found;
  for (const Step &S : In.Steps) {
    const std::optional<size_t> Index = indexOf(S);
    // A local is destroyed at the end of the function, not at its declaration.
    if (Index && First <= *Index && *Index < End &&
        (Statements[*Index].Kind != Statement::Declaration ||
         !S.does(Effect::Unlock | EventKind::Destroy)))
      Found.push_back(&S);
  }
  return Found;
}

const LockSet &Routine::heldAfter(const Step &Last) const {
  static const LockSet None;
  for (const Step &S : llvm::drop_begin(In.Steps, Last.Index))
    if (indexOf(S) != indexOf(Last))
      return locksHeldAt(S);
  return None;
}

bool Routine::canName(const RootModel &Model, const AccessPath &Member) const {
  if (!Model.Analyzed.hasFunction(Code))
    return false;
  if (Model.rootClass())
    return !prefixIn(Model).empty();
  return Member.Definition && Member.Definition->At < Code.At &&
         llvm::none_of(
             Code.Locals,
             [&](const Variable &Local) {
               return Local.Name == Member.Via.Name;
             });
}

std::string Routine::prefixIn(const RootModel &Model) const {
  if (Model.Analyzed.Kind != Owner::Struct || Code.Parameters == 0)
    return "";
  const Variable &First = Code.Locals.front();
  const Type *Taken = Model.Index.Libraries.content(First.Declared);
  if (!Taken || Taken->Class.Id != Model.rootClass()->Self->Class.Id ||
      First.Name.empty() || First.Reassigned ||
      !Code.Signature->mayWriteThrough(0))
    return "";
  return First.Name.str() +
         (First.Declared->Shape == Type::Pointer ? "->" : ".");
}

bool Routine::canChange(const RootModel &Model,
                        const AccessPath &Member) const {
  if (!Model.Analyzed.isClass())
    return Member.Parent == Model.self() && canName(Model, Member);
  const Class &OwnClass = *Model.rootClass();
  const auto IsConst = [&](const Method &M) {
    return M.Signature->Target.Id == Code.Self.Id && M.Signature->IsConst;
  };
  const auto IsNamesake = [&](const auto &Declared) {
    return Declared.Name == Member.Via.Name;
  };
  return Code.Owner == OwnClass.Self->Class.Id &&
         Member.Parent == Model.self() && !Member.Via.Name.contains(':') &&
         llvm::any_of(OwnClass.Fields, IsNamesake) &&
         llvm::none_of(Code.Locals, IsNamesake) &&
         llvm::none_of(OwnClass.Methods, IsConst);
}

bool Routine::isCalledByWork(const RootModel &Model) const {
  return llvm::any_of(Model.steps().all(), [&](const EntryPoint &T) {
    return llvm::any_of(T.Steps, [&](const Step &S) {
      return (T.Kind == EntryPoint::Callback || S.In->isElsewhere()) &&
             llvm::is_contained(around(S), &Code);
    });
  });
}

Edit Routine::prepend(const Lines &Added) const {
  return Statements.empty() ? Text.fillEmptyBody(Added)
                            : Text.insertBefore(Statements.front().Text, Added);
}

Edit Routine::append(const Lines &Added) const {
  if (Statements.empty())
    return Text.fillEmptyBody(Added);
  const Statement &Last = Statements.back();
  return Last.Kind == Statement::Jump ? Text.insertBefore(Last.Text, Added)
                                      : Text.insertAfter(Last.Text, Added);
}

} // namespace lifecycle
