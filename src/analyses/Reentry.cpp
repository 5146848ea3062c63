#include "analyses/Reentry.h"
#include "relations/ConditionSolver.h"

namespace lifecycle {

/// The scope of the callback in which \p S lies, if its own handle runs that.
static const Scope *findOwnCallback(const Step &S) {
  const Scope *In = S.In;
  while (In->Parent && In->Of->Kind < Region::Nested)
    In = In->Parent;
  if (!In->Parent) {
    const Step *From = S.Owner->Registration;
    return From && From->where() == S.where() ? In : nullptr;
  }
  if (In->Of->Kind != Region::Handed || In->End == S.Owner->Steps.size())
    return nullptr;
  const Step &Attach = S.Owner->Steps[In->End];
  return Attach.does(Effect::Attach) && Attach.where() == S.where() ? In
                                                                    : nullptr;
}

static Witness pathTo(const Step &Close, const Scope &Callback) {
  Witness Path;
  for (const Scope *In = Close.In; In != &Callback; In = In->Parent)
    if (const Function *Called = In->Of->Called;
        Called && !Called->Name.empty())
      Path.insert(Path.begin(), {Hop::Enters, In->At, Called->Name});
  return Path;
}

void auditReentry(const SubjectModel &Model, const Resource &Client,
                  Ledger &Book) {
  if (!Client.is(ResourceKind::Client))
    return;
  for (const Step *Close :
       Model.steps().findAll(Client.Handle, Effect::NotReentrant, anyStep)) {
    const Scope *Callback = findOwnCallback(*Close);
    // A flag may tell the callback that the client is not running it.
    const auto IsFlag = [&](const Place *P) { return isFlag(Model, P); };
    if (Callback && !Close->What->IsOneOfMany &&
        llvm::none_of(testedBy(Close->guards(Callback)), IsFlag))
      return Book.add(Obligation::Valid, Client,
                      InvalidCall{InvalidCall::OnItself, Close->What,
                                  Close->What->At, pathTo(*Close, *Callback)});
  }
}

} // namespace lifecycle
