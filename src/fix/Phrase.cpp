#include "fix/Phrase.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

const FixText &fixTextOf(const Step &S) {
  static const FixText None;
  if (S.What->Rule && S.What->Rule->Fix != None)
    return S.What->Rule->Fix;
  return S.What->Resource ? S.What->Resource->Fix : None;
}

std::string fill(StringRef Text, StringRef Name, bool ByPointer) {
  std::string Filled;
  while (Text.contains('$')) {
    const auto [Before, After] = Text.split('$');
    Filled += (Before + Name).str();
    Text = After;
    if (ByPointer && Text.consume_front("."))
      Filled += "->";
  }
  return Filled += Text;
}

/// Whether every constructor leaves \p Member holding a handle or \p Unset.
static bool isNeverGarbage(const RootModel &Model, const AccessPath &Member,
                           int64_t Unset) {
  if (Member.Initial && *Member.Initial != Unset)
    return false;
  if (!Model.rootClass())
    return Member.Initial.has_value();
  const Class &OwnClass = *Model.rootClass();
  // A function that creates a struct returns it only after trying the start.
  if (!Model.Analyzed.isClass())
    return Model.steps().find(&Member, Effect::Start, [&](const Step &S) {
      return !S.isConditional() &&
             Model.steps().find(
                 Model.self(), EventKind::ReturnToCaller,
                 [&](const Step &Out) { return Out.Owner == S.Owner; });
    });
  bool Any = false;
  for (const Method &M : OwnClass.Methods) {
    if (M.Kind != Method::Constructor)
      continue;
    const Function *F =
        Model.Index.Facts.function(M.Signature->Target, OwnClass.At.File);
    const auto StartsThere = [&](const Step &S) {
      return S.Owner->At == F->At && !S.isConditional();
    };
    Any = F && (llvm::is_contained(F->Written.Initialized, Member.Via.Name) ||
                Model.steps().find(&Member, Effect::Start, StartsThere));
    if (!Any)
      break;
  }
  return Any || Model.memberAround(&Member)->HasInitializer;
}

std::string inC(StringRef Text) {
  Text.consume_front("::");
  const auto [Before, After] = Text.split("nullptr");
  if (Before.size() != Text.size())
    return (Before + "NULL" + After).str();
  return Text == "{}" ? "0" : Text.str();
}

static Lines onPlainHandle(const RootModel &Model, const AccessPath &Member,
                           const std::string &Name, StringRef Call,
                           StringRef Unset) {
  const bool IsDescriptor = Unset == "-1";
  const Type::Form Shape = Member.Declared->Shape;
  if ((Shape != Type::Scalar && Shape != Type::Pointer) ||
      !isNeverGarbage(Model, Member, IsDescriptor ? -1 : 0) ||
      // The member must be writable, and no other code may already end it.
      !Model.steps().find(&Member, EventKind::Write | Effect::Start,
                          [](const Step &S) {
                            return S.does(EventKind::Write) ||
                                   (S.What->Rule &&
                                    S.What->Rule->Handle.Kind == Operand::Out);
                          }) ||
      Model.steps().find(&Member,
                         Effect::Close | Effect::Wait | Effect::Detach |
                             EventKind::ReturnToCaller | EventKind::Escape,
                         anyStep))
    return {};
  return {"if (" + Name + (IsDescriptor ? " >= 0" : "") + ") {",
          "\t" + fill(Call, Name, false) + ";",
          "\t" + Name + " = " + Unset.str() + ";", "}"};
}

static Lines onObject(const RootModel &Model, const AccessPath &Handle,
                      const std::string &Name, StringRef Call,
                      StringRef Guard) {
  const Catalog &Libraries = Model.Index.Libraries;
  const Type *Declared = Handle.Declared;
  const Wrapper *Holder = Libraries.wrapper(Declared);
  const bool IsRaw = Declared->Shape == Type::Pointer;
  const bool ByPointer = Holder || IsRaw;
  const Type *Object = ByPointer || Declared->Shape == Type::Reference
                           ? Libraries.content(Declared)
                           : Declared;
  if (!Object || Object->Shape != Type::Object || Libraries.wrapper(Object) ||
      (Holder && Holder->Holds != Wrapper::Unique &&
       Holder->Holds != Wrapper::Shared &&
       Holder->Holds != Wrapper::Optional) ||
      (ByPointer && Call.front() != '$'))
    return {};
  // A raw pointer may be garbage before the start, and dangle after a delete.
  if (IsRaw &&
      (Handle.Depth != 1 || !isNeverGarbage(Model, Handle, 0) ||
       Model.steps().find(&Handle, EventKind::Destroy, [](const Step &S) {
         return S.Owner->Kind != EntryPoint::Destructor;
       })))
    return {};
  std::vector<std::string> Tests;
  if (ByPointer)
    Tests.push_back(Name);
  if (!Guard.empty())
    Tests.push_back(fill(Guard, Name, ByPointer));
  const std::string Action = fill(Call, Name, ByPointer) + ";";
  if (Tests.empty())
    return {Action};
  return {"if (" + llvm::join(Tests, " && ") + ")", "\t" + Action};
}

Lines phrase(const RootModel &Model, const Dialect &Speaks,
             const AccessPath &Handle, StringRef Call, const FixText &Words) {
  if (Call.empty() || !Handle.Declared ||
      !(Model.memberAround(&Handle) || Handle.topMember()->Definition))
    return {};
  const std::string Name = Speaks.Prefix + Handle.topMember()->Via.Name.str();
  if (Handle.Depth == 1 && Words.Unset.empty())
    return onObject(Model, Handle, Name, Call, Words.Guard);
  if (Handle.Depth == 1)
    return Speaks.IsC
               ? onPlainHandle(Model, Handle, Name, inC(Call), inC(Words.Unset))
               : onPlainHandle(Model, Handle, Name, Call, Words.Unset);

  const AccessPath &Member = *Handle.Parent;
  const Wrapper *Holder = Model.Index.Libraries.wrapper(Member.Declared);
  if (Speaks.IsC || Handle.Via != AnyElement || Member.Depth != 1 ||
      !Words.Unset.empty() || !Member.Declared ||
      !(Holder ? llvm::is_contained(Holder->Sequences, Member.Declared->Name)
               : Member.Declared->Shape == Type::Array))
    return {};
  Lines Code = onObject(Model, Handle, "each", Call, Words.Guard);
  for (std::string &Line : Code)
    Line.insert(0, "\t");
  if (!Code.empty())
    Code.insert(Code.begin(), "for (auto &each : " + Name + ")");
  return Code;
}

} // namespace lifecycle
